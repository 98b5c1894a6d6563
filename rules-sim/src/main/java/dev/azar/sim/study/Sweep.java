package dev.azar.sim.study;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.base.Functions;
import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.math.LongMath;
import dev.azar.data.BadInputException;
import dev.azar.kernel.Names;
import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Lab;
import dev.azar.sim.Result;
import dev.azar.sim.internal.run.Checkpoint;
import dev.azar.sim.internal.study.JobChange;
import dev.azar.sim.internal.study.SweepAxis;
import dev.azar.sim.text.Figures;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Runs a job once for each value of one setting, or each pair of values of two, on the same seeds.
 */
public final class Sweep {
  private static final int MOST_RUNS = 1_000;

  /** A setting, and the values that it takes. */
  public record Axis(String key, ImmutableList<String> values) {}

  /** One run: the value of each setting, in the order of the axes, and what it gave. */
  public record Point(ImmutableMap<String, String> at, Result result) {
    /** Returns the settings as text, such as {@code death.steps=1,bot=greedy}. */
    public String label() {
      return Joiner.on(',').withKeyValueSeparator('=').join(at);
    }
  }

  private final Job job;
  private final String typed;
  private final List<SweepAxis> axes;
  private final List<List<JobChange>> grid;
  private final Consumer<String> warnings;

  /** What each setting applies, which differs only for a pack that is held to an older version. */
  private final Map<JobChange, JobChange> applied;

  /** The points that were prepared early, so that a bad value is found before any trial runs. */
  private final Map<List<JobChange>, Experiment> tried = new LinkedHashMap<>();

  private Sweep(
      Job job, List<String> vary, UnaryOperator<Job> resuming, Consumer<String> warnings) {
    this.job = job;
    this.typed = String.join(" ", vary);
    this.axes = parse(vary);
    this.grid = Lists.cartesianProduct(Lists.transform(axes, SweepAxis::settings));
    this.warnings = warnings;
    this.applied =
        Maps.toMap(
            axes.stream().flatMap(axis -> axis.settings().stream()).iterator(),
            setting -> setting.resumed(job, resuming));
    for (int axis = 0; axis < axes.size(); axis++) {
      for (JobChange setting : axes.get(axis).doubtful()) {
        List<JobChange> point = new ArrayList<>(grid.get(0));
        point.set(axis, setting);
        tried.put(point, experimentAt(point));
      }
    }
  }

  /**
   * Prepares a sweep of 1,000 runs at most.
   *
   * @param vary one or two of {@code K=a..b}, {@code K=a..b:step} and {@code K=x,y,z}
   */
  public static Sweep of(Job job, List<String> vary, Consumer<String> warnings) {
    return of(job, vary, UnaryOperator.identity(), warnings);
  }

  /**
   * Prepares a sweep that may resume a checkpoint.
   *
   * @param resuming gives {@link Lab#jobToResume} for each pack that the sweep lists
   */
  public static Sweep of(
      Job job, List<String> vary, UnaryOperator<Job> resuming, Consumer<String> warnings) {
    return new Sweep(job, vary, resuming, warnings);
  }

  /** Returns the settings that it varies. */
  public ImmutableList<Axis> axes() {
    return axes.stream()
        .map(
            axis ->
                new Axis(
                    axis.key(),
                    axis.settings().stream().map(JobChange::value).collect(toImmutableList())))
        .collect(toImmutableList());
  }

  /** Returns the experiment of the first run, which names the metrics. */
  public Experiment first() {
    return experimentAt(grid.get(0));
  }

  /** Returns all that decides what the trials give, for {@link Lab#checkpoint}. */
  public ImmutableMap<String, String> identity() {
    Map<String, String> first = first().identity();
    Map<String, String> identity = new TreeMap<>(first);
    identity.put("--vary", typed);
    // Listed values may name packs and files, whose content counts.
    tried.forEach(
        (point, experiment) ->
            experiment
                .identity()
                .forEach(
                    (key, value) -> {
                      // A pack of version 1 names no version, but the later ones must still be
                      // found again.
                      if ((first.containsKey(key) || key.equals(Checkpoint.PACK_VERSION))
                          && !value.equals(first.get(key))) {
                        identity.put("at " + Joiner.on(',').join(point) + ", " + key, value);
                      }
                    }));
    return ImmutableMap.copyOf(identity);
  }

  /** Makes the runs, with the second axis changing fastest. An interrupted run is the last. */
  public ImmutableList<Point> run(TrialRunner runner, Budget budget) {
    return run(runner, budget, (point, experiment) -> {});
  }

  /** Makes the runs, and hands each finished one to a listener with its experiment. */
  public ImmutableList<Point> run(
      TrialRunner runner, Budget budget, BiConsumer<Point, Experiment> finished) {
    List<Point> points = new ArrayList<>();
    for (List<JobChange> at : grid) {
      Experiment experiment = experimentAt(at);
      Point point =
          new Point(
              at.stream().collect(toImmutableMap(JobChange::key, JobChange::value)),
              runner.run((points.size() + 1) + " of " + grid.size(), experiment, budget));
      points.add(point);
      if (runner.isStopped()) {
        break;
      }
      finished.accept(point, experiment);
    }
    return ImmutableList.copyOf(points);
  }

  private Experiment experimentAt(List<JobChange> point) {
    return Objects.requireNonNullElseGet(
        tried.get(point),
        () -> JobChange.prepare(job, Lists.transform(point, Functions.forMap(applied)), warnings));
  }

  private static List<SweepAxis> parse(List<String> vary) {
    List<SweepAxis> axes = vary.stream().map(SweepAxis::parse).toList();
    if (axes.isEmpty()
        || axes.size() > 2
        || axes.stream().map(axis -> Names.folded(axis.key())).distinct().count() < axes.size()) {
      throw new BadInputException("--vary: a sweep varies one setting, or two different ones.");
    }
    long runs = axes.stream().mapToLong(SweepAxis::size).reduce(1, LongMath::saturatedMultiply);
    if (runs > MOST_RUNS) {
      throw new BadInputException(
          "--vary: that makes "
              + Figures.count(runs)
              + " runs, and the limit is "
              + Figures.count(MOST_RUNS)
              + ". Take a larger step, as in 0..100:10, or let azar tune find the value.");
    }
    return axes;
  }
}
