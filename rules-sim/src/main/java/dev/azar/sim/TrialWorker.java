package dev.azar.sim;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import dev.azar.sim.internal.output.TrialRow;
import dev.azar.sim.internal.output.WorkerOutput;
import dev.azar.sim.internal.run.Workload;
import dev.azar.sim.internal.stats.CellLayout;
import dev.azar.sim.internal.stats.CellObserver;
import dev.azar.sim.internal.stats.Moments;
import dev.azar.sim.internal.stats.PairCell;
import dev.azar.sim.internal.stats.PairedMoments;
import dev.azar.sim.internal.stats.Totals;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs trials on one thread and keeps their totals. The trials are those of one experiment, or of
 * two on the same seeds. Totals can be added together in any order.
 */
final class TrialWorker implements Workload.Worker {
  private final ImmutableList<Experiment> experiments;
  private final ImmutableList<Tally> tallies;

  /**
   * There is a pair for each metric and group that both experiments have, keyed by the first
   * experiment's cell.
   */
  private final SortedMap<Integer, PairCell> pairs = new TreeMap<>();

  private final ImmutableList<Recorder> recorders;

  /** A comparison has an observer for each experiment. A single experiment has none. */
  private final List<CellObserver> pairing;

  private @Nullable WorkerOutput output;
  private long trials;

  TrialWorker(List<Experiment> experiments) {
    this.experiments = ImmutableList.copyOf(experiments);
    this.tallies =
        experiments.stream().map(each -> new Tally(each.layout())).collect(toImmutableList());
    this.recorders =
        IntStream.range(0, experiments.size())
            .mapToObj(i -> new Recorder(experiments.get(i).layout(), false, tallies.get(i)))
            .collect(toImmutableList());
    this.pairing = experiments.size() == 1 ? List.of() : pairingObservers();
  }

  /** Hands every later trial on to this output, as well as to the totals. */
  void reportTo(WorkerOutput wanted) {
    output = wanted;
    for (int i = 0; i < recorders.size() && wanted.wantsSteps(); i++) {
      int side = i;
      recorders.get(side).reportStepsTo(step -> wanted.stepped(side, step));
    }
  }

  @Override
  public void run(long first, long end) {
    if (output != null) {
      runReported(first, end, output);
    } else if (pairing.isEmpty()) {
      runAlone(first, end);
    } else {
      runPaired(first, end);
    }
    trials += end - first;
  }

  long trials() {
    return trials;
  }

  @Override
  public void add(Totals totals) {
    trials += totals.trials();
    for (int i = 0; i < tallies.size(); i++) {
      tallies.get(i).add(totals.tallies().get(i));
    }
    totals.pairs().forEach((cell, pair) -> requireNonNull(pairs.get(cell)).add(pair));
  }

  @Override
  public Totals totals() {
    return new Totals(
        trials,
        tallies.stream().map(Tally::totals).collect(toImmutableList()),
        ImmutableSortedMap.copyOfSorted(Maps.transformValues(pairs, PairCell::totals)));
  }

  /**
   * Returns whether these totals hold capped trials without counting them, as those saved by
   * release 0.1.0 may. A capped trial shows as the first no or yes of some rate, or as the top of
   * some mean, so only those few trials are run again to find out.
   */
  boolean hidesCappedTrials() {
    Totals stored = totals();
    if (stored.hasCappedTrials()) {
      return false;
    }
    SortedSet<Long> suspects = new TreeSet<>();
    for (int side = 0; side < experiments.size(); side++) {
      CellLayout layout = experiments.get(side).layout();
      stored
          .tallies()
          .get(side)
          .headMap(layout.metrics().size())
          .forEach(
              (cell, totals) -> {
                Metric.Kind kind = layout.metricOf(cell).kind();
                if (kind == Metric.Kind.RATE) {
                  suspects.add(totals.least().trial());
                }
                if (kind != Metric.Kind.RATIO) {
                  suspects.add(totals.most().trial());
                }
              });
    }
    TrialWorker again = new TrialWorker(experiments);
    suspects.forEach(trial -> again.run(trial, trial + 1));
    return again.totals().hasCappedTrials();
  }

  Result result(int experiment) {
    return experiments.get(experiment).summarize(tallies.get(experiment), trials);
  }

  Contrast contrast() {
    Result before = result(0);
    Result after = result(1);
    CellLayout layout = experiments.get(0).layout();
    Map<String, Difference> metrics = new LinkedHashMap<>();
    Map<String, Map<String, Difference>> groups = new LinkedHashMap<>();
    pairs.forEach(
        (cell, pair) -> {
          Moments first = tallies.get(0).cell(cell).moments();
          Moments second = tallies.get(1).cell(partnerOf(cell).orElseThrow()).moments();
          if (first.hasValue() && second.hasValue()) {
            String metric = layout.metricOf(cell).name();
            Optional<String> group = layout.groupOf(cell);
            String name = group.map(named -> named + "/" + metric).orElse(metric);
            group
                .map(named -> groups.computeIfAbsent(named, unused -> new LinkedHashMap<>()))
                .orElse(metrics)
                .put(
                    metric,
                    new PairedMoments(first, second, pair.totals())
                        .difference(before.metric(name), after.metric(name)));
          }
        });
    return new Contrast(
        before,
        after,
        ImmutableMap.copyOf(metrics),
        ImmutableMap.copyOf(Maps.transformValues(groups, ImmutableMap::copyOf)));
  }

  private void runAlone(long first, long end) {
    Experiment experiment = experiments.get(0);
    Recorder recorder = recorders.get(0);
    Tally tally = tallies.get(0);
    for (long number = first; number < end; number++) {
      experiment.runTrial(number, recorder);
      recorder.commit(number, tally);
    }
  }

  private void runPaired(long first, long end) {
    for (long number = first; number < end; number++) {
      for (int side = 0; side < pairing.size(); side++) {
        experiments.get(side).runTrial(number, recorders.get(side));
        recorders.get(side).commit(number, pairing.get(side));
      }
    }
  }

  private void runReported(long first, long end, WorkerOutput wanted) {
    List<TrialRow> rows = recorders.stream().map(Recorder::row).toList();
    List<? extends CellObserver> totals = pairing.isEmpty() ? tallies : pairing;
    long number = first;
    wanted.beginBatch(first);
    try {
      for (; number < end; number++) {
        for (int side = 0; side < rows.size(); side++) {
          experiments.get(side).runTrial(number, recorders.get(side));
        }
        wanted.endTrial(rows);
        for (int side = 0; side < rows.size(); side++) {
          recorders.get(side).commit(number, totals.get(side));
        }
      }
    } finally {
      wanted.endBatch(number == end);
    }
  }

  private List<CellObserver> pairingObservers() {
    @Nullable PairCell[] ofBefore = new PairCell[experiments.get(0).layout().cells()];
    @Nullable PairCell[] ofAfter = new PairCell[experiments.get(1).layout().cells()];
    for (int cell = 0; cell < ofBefore.length; cell++) {
      OptionalInt partner = partnerOf(cell);
      if (partner.isPresent()) {
        PairCell pair = new PairCell();
        pairs.put(cell, pair);
        ofBefore[cell] = pair;
        ofAfter[partner.getAsInt()] = pair;
      }
    }
    return List.of(
        (cell, trial, x, y, capped) -> {
          tallies.get(0).observe(cell, trial, x, y, capped);
          PairCell pair = ofBefore[cell];
          if (pair != null) {
            pair.before(trial, x, y);
          }
        },
        (cell, trial, x, y, capped) -> {
          tallies.get(1).observe(cell, trial, x, y, capped);
          PairCell pair = ofAfter[cell];
          if (pair != null) {
            pair.after(trial, x, y);
          }
        });
  }

  /** A change may add or remove metrics and groups, so cells are matched by name. */
  private OptionalInt partnerOf(int cell) {
    CellLayout before = experiments.get(0).layout();
    return experiments.get(1).layout().cellOf(before.metricOf(cell), before.groupOf(cell));
  }
}
