package dev.azar.sim.internal.report;

import com.google.common.base.Ascii;
import com.google.common.collect.EvictingQueue;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import dev.azar.sim.Budget;
import dev.azar.sim.Distribution;
import dev.azar.sim.Estimate;
import dev.azar.sim.Experiment;
import dev.azar.sim.Lab;
import dev.azar.sim.Result;
import dev.azar.sim.Scenarios;
import dev.azar.sim.cli.internal.Usage;
import dev.azar.sim.output.Explanation;
import dev.azar.sim.output.TrialOutput;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.TextTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/**
 * Plays some trials of a finished run again, to show in its report what happened in them.
 *
 * @param firstTrial the number of the run's first trial
 */
public record Evidence(Experiment experiment, Result result, long firstTrial) {
  private static final int FEWEST_SAMPLED = 100;
  private static final int MOST_CHARTED_EVENTS = 8;

  /** A long log shows this many steps from each of its ends. */
  private static final int STEPS_AT_AN_END = 100;

  private static final int LONGEST_STEP = 600;

  /**
   * Returns the run's events. If it did not count them, they come from its first tenth, so that a
   * report costs little beside the run, wherever that ran.
   */
  Optional<EventBreakdown> events() {
    Optional<Explanation> found = result.explanation();
    if (found.isEmpty() && !result.metrics().isEmpty()) {
      long usual = Scenarios.named(result.scenario()).defaultTrials();
      long sample =
          Longs.min(result.trials(), usual, Math.max(result.trials() / 10, FEWEST_SAMPLED));
      TrialOutput explained = new TrialOutput.Builder().explain(true).build();
      try (Lab lab = Lab.onThreads(1)) {
        found =
            lab.run(experiment, Budget.of(sample).from(firstTrial), explained, done -> {})
                .explanation();
      }
    }
    return found.filter(events -> !events.kinds().isEmpty()).map(EventBreakdown::new);
  }

  /** Returns the heading of a section on these events, which says if they are of a sample. */
  String headingOf(EventBreakdown events) {
    long trials = events.found().trials();
    return "What happens"
        + (trials < result.trials() ? " in the first " + EstimateText.trials(trials) : "");
  }

  void addEvents(HtmlReport page) {
    events().ifPresent(events -> addEvents(page, events));
  }

  /** Adds the trials with the least and the most of the first mean, step by step. */
  void addExtremes(HtmlReport page, String heading) {
    Optional<Estimate> length =
        result.metrics().values().stream()
            .filter(mean -> mean.distribution().isPresent())
            .findFirst();
    if (length.isEmpty()) {
      return;
    }
    Distribution spread = length.get().distribution().orElseThrow();
    String label = length.get().metric().label() + ": ";
    TextTable most = steps(spread.most().trial());
    if (most.rows().size() == 1) {
      return;
    }
    page.section(heading);
    if (spread.least().trial() != spread.most().trial()) {
      addLog(page, "Least. " + label, spread.least(), steps(spread.least().trial()));
    }
    addLog(
        page,
        "Most. " + label + (length.get().capped().any() ? "at least " : ""),
        spread.most(),
        most);
  }

  private void addEvents(HtmlReport page, EventBreakdown events) {
    List<EventBreakdown.Line> telling =
        events.lines().stream()
            .filter(line -> gap(line) > 0)
            .sorted(Comparator.comparingDouble(line -> -gap(line)))
            .limit(MOST_CHARTED_EVENTS)
            .toList();
    page.section(headingOf(events));
    if (!telling.isEmpty()) {
      page.chart(
          Charts.intervals(
              events.found().metric().label() + ", in trials without an event and with it",
              Lists.transform(telling, EventBreakdown.Line::label),
              ImmutableMap.of(
                  "without",
                  Lists.transform(telling, line -> line.counted().without()),
                  "with",
                  Lists.transform(telling, line -> line.counted().with()))));
    }
    page.tableOrFolded("Every kind of event", events.table());
    events.remarks().forEach(page::paragraph);
  }

  /** Returns how far apart the intervals with an event and without it lie. */
  private static double gap(EventBreakdown.Line line) {
    if (line.counted().with().isEmpty() || line.counted().without().isEmpty()) {
      return 0;
    }
    return Headline.gap(line.counted().with().get(), line.counted().without().get());
  }

  private void addLog(HtmlReport page, String lead, Distribution.Extreme extreme, TextTable steps) {
    page.log(
        lead + Figures.count(extreme.value()) + ", in trial " + extreme.trial(),
        Usage.commandFor(experiment.job(), extreme.trial()),
        steps);
  }

  private TextTable steps(long trial) {
    List<Experiment.Told> first = new ArrayList<>();
    Queue<Experiment.Told> last = EvictingQueue.create(STEPS_AT_AN_END);
    long[] told = {0};
    experiment.tell(trial, step -> (told[0]++ < STEPS_AT_AN_END ? first : last).add(step));
    TextTable table = new TextTable("rl").row("step", "what happened");
    first.forEach(step -> table.row(cells(step)));
    long omitted = told[0] - first.size() - last.size();
    if (omitted > 0) {
      table.row("…", Figures.count(omitted) + " more steps");
    }
    last.forEach(step -> table.row(cells(step)));
    return table;
  }

  private static List<String> cells(Experiment.Told step) {
    return List.of(
        Figures.count(step.step()),
        Ascii.truncate(String.join(" ", step.sentences()), LONGEST_STEP, "…"));
  }
}
