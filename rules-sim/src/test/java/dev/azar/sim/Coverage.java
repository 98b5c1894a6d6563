package dev.azar.sim;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.io.Resources;
import dev.azar.sim.internal.study.Precision;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Counts, over many seeds, how often a real scenario's intervals miss its long-run values. Those
 * are in {@code calibration/long-run.csv}: exact ones, or from whole rounds of release 0.1.0.
 */
final class Coverage {
  /** A run with {@code --until} that gets this far counts as it then stands. */
  private static final Budget LOOKS = Budget.of(100_000).until(result -> false);

  /** What one way to end a run gave for each metric, over all the seeds. */
  record Counts(Multiset<String> missed, Multiset<String> undecided) {
    String worstMetric() {
      return missed.elementSet().stream()
          .max(Comparator.<String>comparingInt(missed::count).thenComparing(name -> name))
          .orElse("");
    }

    int mostMisses() {
      return missed.count(worstMetric());
    }
  }

  private final Map<String, Double> longRun;
  private final Map<String, Counts> byEnding = new LinkedHashMap<>();

  private Coverage(Map<String, Double> longRun) {
    this.longRun = longRun;
  }

  /**
   * Runs seeds 1 to {@code seeds}, and gives the counts by ending, such as {@code -n 10} or {@code
   * --until 5%}. A shorter run is a prefix of a longer one, so each trial is played only once.
   */
  static Map<String, Counts> of(
      String run, Job job, int seeds, List<Long> lengths, List<String> margins) {
    Coverage coverage = new Coverage(longRunOf(run));
    lengths.forEach(length -> coverage.counts("-n " + length));
    Experiment first = Experiment.prepare(job, warning -> {});
    for (int seed = 1; seed <= seeds; seed++) {
      Job seeded = new Job.Builder().from(job).seed(Integer.toString(seed)).build();
      coverage.follow(first.preparedFor(seeded, warning -> {}), lengths, margins);
    }
    return coverage.byEnding;
  }

  private void follow(Experiment experiment, List<Long> lengths, List<String> margins) {
    TrialWorker worker = new TrialWorker(List.of(experiment));
    List<Long> ahead = new ArrayList<>(lengths);
    List<String> unmet = new ArrayList<>(margins);
    while (!ahead.isEmpty() || !unmet.isEmpty()) {
      long look = unmet.isEmpty() ? Long.MAX_VALUE : LOOKS.nextStop(worker.trials());
      long stop = ahead.isEmpty() ? look : Math.min(look, ahead.get(0));
      worker.run(worker.trials(), stop);
      Result result = worker.result(0);
      if (ahead.remove(Long.valueOf(stop))) {
        judge(result, counts("-n " + stop));
      }
      for (String margin : List.copyOf(unmet)) {
        if (stop == look && (stop == LOOKS.trials() || Precision.parse(margin).isMet(result))) {
          unmet.remove(margin);
          judge(result, counts("--until " + margin));
        }
      }
    }
  }

  private void judge(Result result, Counts counts) {
    longRun.forEach(
        (metric, truth) -> {
          Optional<Interval> claim =
              result
                  .find(metric)
                  .filter(found -> !found.tooFewEvents())
                  .flatMap(Estimate::interval);
          if (claim.isEmpty()) {
            counts.undecided().add(metric);
          } else if (!claim.get().contains(truth)) {
            counts.missed().add(metric);
          }
        });
  }

  private Counts counts(String ending) {
    return byEnding.computeIfAbsent(
        ending, unused -> new Counts(HashMultiset.create(), HashMultiset.create()));
  }

  private static Map<String, Double> longRunOf(String run) {
    try {
      return Resources.readLines(Coverage.class.getResource("/calibration/long-run.csv"), UTF_8)
          .stream()
          .map(Splitter.on(',')::splitToList)
          .filter(row -> row.get(0).equals(run))
          .collect(toImmutableMap(row -> row.get(1), row -> Double.valueOf(row.get(2))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
