package dev.azar.sim.internal.study;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.math.LongMath;
import dev.azar.sim.Estimate;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Looks among evenly spaced values for the one whose estimate is nearest a target: a coarse scan
 * for the first crossing, then bisection. All values meet the same seeds, so their estimates move
 * smoothly.
 */
public final class TargetSearch {
  private static final int SCAN_STEPS = 8;

  /**
   * Estimates the metric at a value, by its place. If rough, it may stop once the target is clearly
   * on one side.
   */
  public interface Probe {
    /** Returns the estimate, or nothing if the work was interrupted. */
    Optional<Estimate> at(long place, boolean rough);
  }

  /**
   * The estimates that a search made, and the best place among them.
   *
   * @param best empty if the target is out of reach, or the work was interrupted
   * @param crossings how often the scan passed from clearly one side of the target to the other
   */
  public record Found(
      ImmutableSortedMap<Long, Estimate> probes, OptionalLong best, int crossings) {}

  private final double target;
  private final Probe probe;
  private final SortedMap<Long, Estimate> probes = new TreeMap<>();
  private final Set<Long> thorough = new HashSet<>();

  private TargetSearch(double target, Probe probe) {
    this.target = target;
    this.probe = probe;
  }

  public static Found among(long places, double target, Probe probe) {
    TargetSearch search = new TargetSearch(target, probe);
    List<Long> scan =
        LongStream.rangeClosed(0, SCAN_STEPS)
            .mapToObj(step -> (places - 1) * step / SCAN_STEPS)
            .distinct()
            .toList();
    OptionalLong best =
        scan.stream().allMatch(place -> search.look(place, true))
            ? search.narrow(scan)
            : OptionalLong.empty();
    return new Found(ImmutableSortedMap.copyOfSorted(search.probes), best, search.crossings(scan));
  }

  /**
   * Twice the margin is about four standard errors, which holds over the many looks of a search.
   */
  public static boolean isClearOf(Estimate estimate, double target) {
    return estimate.interval().isPresent()
        && Math.abs(estimate.value() - target) > 2 * estimate.margin()
        && !(estimate.tooFewEvents()
            && !estimate.capped().any()
            && estimate.possible().contains(target));
  }

  /**
   * Returns whether more trials at this value would be wasted. The course of a search goes by noise
   * alone and must stay so, because a checkpoint knows its runs only by their order.
   */
  public static boolean isPlainlyOff(Estimate estimate, double target) {
    return estimate.interval().isPresent()
        && Math.abs(estimate.value() - target) > 2 * estimate.noise();
  }

  private OptionalLong narrow(List<Long> scan) {
    for (int i = 1; i < scan.size(); i++) {
      if (side(scan.get(i - 1)) != side(scan.get(i))) {
        return bisect(scan.get(i - 1), scan.get(i));
      }
    }
    long nearest = Collections.min(scan, Comparator.comparingDouble(this::distance));
    return isClearOf(estimate(nearest), target) ? OptionalLong.empty() : OptionalLong.of(nearest);
  }

  private OptionalLong bisect(long from, long to) {
    long low = from;
    long high = to;
    while (high - low > 1) {
      long middle = LongMath.mean(low, high);
      if (!look(middle, true)) {
        return OptionalLong.empty();
      }
      if (isAsNearAsTrialsTell(middle)) {
        return OptionalLong.of(middle);
      }
      if (side(middle) == side(low)) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return look(low, false) && look(high, false)
        ? OptionalLong.of(distance(low) <= distance(high) ? low : high)
        : OptionalLong.empty();
  }

  /** Further halving would only chase noise. */
  private boolean isAsNearAsTrialsTell(long place) {
    return distance(place) < estimate(place).noise() / 8;
  }

  private boolean look(long place, boolean rough) {
    if (thorough.contains(place)) {
      return true;
    }
    Optional<Estimate> found = probe.at(place, rough);
    found.ifPresent(
        estimate -> {
          probes.put(place, estimate);
          if (!isPlainlyOff(estimate, target)) {
            thorough.add(place);
          }
        });
    return found.isPresent();
  }

  private int crossings(List<Long> scan) {
    List<Integer> sides =
        scan.stream()
            .filter(place -> probes.containsKey(place) && isClearOf(estimate(place), target))
            .map(this::side)
            .toList();
    return (int)
        IntStream.range(1, sides.size())
            .filter(i -> !sides.get(i).equals(sides.get(i - 1)))
            .count();
  }

  private int side(long place) {
    return (int) Math.signum(estimate(place).value() - target);
  }

  private double distance(long place) {
    return Math.abs(estimate(place).value() - target);
  }

  private Estimate estimate(long place) {
    return requireNonNull(probes.get(place));
  }
}
