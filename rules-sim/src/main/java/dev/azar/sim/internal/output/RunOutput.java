package dev.azar.sim.internal.output;

import dev.azar.data.BadInputException;
import dev.azar.sim.Metric;
import dev.azar.sim.internal.stats.CellLayout;
import dev.azar.sim.output.Explanation;
import dev.azar.sim.output.TrialOutput;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The open files and the counts of events of one run. All its threads share it. */
public final class RunOutput implements AutoCloseable {
  private final TrialOutput wanted;
  private final List<CellLayout> layouts;
  private final long firstTrial;
  private final RowFormat format;
  private final @Nullable OrderedLines rows;
  private final @Nullable OrderedLines events;
  private final Queue<List<EventTally>> tallies = new ConcurrentLinkedQueue<>();

  /** Opens the files, so that one that cannot be written is found before the work. */
  public RunOutput(TrialOutput wanted, List<CellLayout> layouts, long firstTrial) {
    if (wanted.explain() && layouts.stream().anyMatch(layout -> layout.metrics().isEmpty())) {
      throw new BadInputException("--explain: the scenario has no metric to explain.");
    }
    this.wanted = wanted;
    this.layouts = layouts;
    this.firstTrial = firstTrial;
    this.format = new RowFormat(layouts, wanted.rows().filter(RunOutput::isCsv).isPresent());
    this.rows = open(wanted.rows(), format.header());
    try {
      this.events = open(wanted.events(), "");
    } catch (BadInputException e) {
      if (rows != null) {
        rows.file().close();
      }
      throw e;
    }
  }

  public static boolean isCsv(Path file) {
    return LineFile.hasEnding(file, ".csv") || LineFile.hasEnding(file, ".csv.gz");
  }

  public static boolean isJsonLines(Path file) {
    return LineFile.hasEnding(file, ".jsonl") || LineFile.hasEnding(file, ".jsonl.gz");
  }

  public WorkerOutput newWorker() {
    List<EventTally> own = wanted.explain() ? newTallies() : List.of();
    tallies.add(own);
    return new WorkerOutput(format, rows, events, own);
  }

  /** Returns whether a file can take no more, so that the run should stop. */
  public boolean hasFailed() {
    return (rows != null && rows.file().hasFailed())
        || (events != null && events.file().hasFailed());
  }

  /** Returns what the events of one side came to, once the run is over. */
  public Optional<Explanation> explanation(int side, Metric perTrial) {
    if (!wanted.explain()) {
      return Optional.empty();
    }
    EventTally all = newTallies().get(side);
    tallies.forEach(own -> all.add(own.get(side)));
    return Optional.of(all.explanation(perTrial));
  }

  /** Closes the files and says where each stops. It throws if one could not be written. */
  @Override
  public void close() {
    List<String> failures = new ArrayList<>();
    if (rows != null) {
      close(rows.file(), wanted.rows().orElseThrow(), "rows", failures);
    }
    if (events != null) {
      close(events.file(), wanted.events().orElseThrow(), "events", failures);
    }
    if (!failures.isEmpty()) {
      throw new BadInputException(String.join("\n", failures));
    }
  }

  private void close(LineFile file, Path path, String what, List<String> failures) {
    Optional<String> failure = file.close();
    if (failure.isPresent()) {
      failures.add(failure.get());
    } else if (file.lastTrial() < 0) {
      wanted.notes().accept("warning: " + path + " is empty: the trials reported no " + what + ".");
    } else {
      String trials =
          file.lastTrial() == firstTrial
              ? "trial " + firstTrial
              : "trials " + firstTrial + " to " + file.lastTrial();
      wanted.notes().accept("Wrote the " + what + " of " + trials + " in " + path + ".");
    }
  }

  private List<EventTally> newTallies() {
    return layouts.stream().map(layout -> new EventTally(layout.metricOf(0))).toList();
  }

  private @Nullable OrderedLines open(Optional<Path> path, String header) {
    if (path.isEmpty()) {
      return null;
    }
    LineFile file = new LineFile(path.get());
    file.append(header.getBytes(StandardCharsets.UTF_8));
    return new OrderedLines(file, firstTrial);
  }
}
