package dev.azar.sim.internal.output;

import dev.azar.data.Json;
import dev.azar.data.internal.NamedEvents;
import dev.azar.kernel.Seat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes the steps and the rows of one thread's trials, a batch at a time. */
public final class WorkerOutput {
  private final RowFormat format;
  private final OrderedLines.@Nullable Batch rows;
  private final OrderedLines.@Nullable Batch events;
  private final List<OrderedLines.Batch> batches;

  /** There is one for each experiment, or none if the run is not to be explained. */
  private final List<EventTally> tallies;

  private long trial;
  private long steps;

  WorkerOutput(
      RowFormat format,
      @Nullable OrderedLines rows,
      @Nullable OrderedLines events,
      List<EventTally> tallies) {
    this.format = format;
    this.rows = rows == null ? null : rows.new Batch();
    this.events = events == null ? null : events.new Batch();
    this.batches = Stream.of(this.rows, this.events).filter(Objects::nonNull).toList();
    this.tallies = tallies;
  }

  /** Returns whether it needs to be told of steps. */
  public boolean wantsSteps() {
    return events != null || !tallies.isEmpty();
  }

  public void beginBatch(long first) {
    trial = first;
    batches.forEach(batch -> batch.begin(first));
  }

  /**
   * Takes a step of the present trial. The side is 0, or 1 for the changed side of a comparison.
   */
  public void stepped(int side, TrialStep step) {
    steps++;
    if (!tallies.isEmpty()) {
      tallies.get(side).add(step);
    }
    if (events != null && !step.events().isEmpty()) {
      writeEvents(step, events);
    }
  }

  /** Ends the present trial, given what each side recorded. */
  public void endTrial(List<TrialRow> sides) {
    for (int side = 0; side < tallies.size(); side++) {
      tallies.get(side).endTrial(trial, sides.get(side));
    }
    if (rows != null) {
      format.write(trial, sides, rows.text);
      rows.lineEnded();
    }
    trial++;
    steps = 0;
  }

  /** Ends the batch. If it is not whole, a trial has failed, and the files end with it. */
  public void endBatch(boolean whole) {
    for (OrderedLines.Batch batch : batches) {
      if (whole) {
        batch.end(trial);
      } else {
        batch.endTheFile();
      }
    }
  }

  private void writeEvents(TrialStep step, OrderedLines.Batch lines) {
    String start =
        ("{\"trial\":" + trial + ",\"step\":" + steps)
            + (step.time().isPresent() ? ",\"atMillis\":" + step.time().getAsLong() : "")
            + (",\"seat\":" + step.actor().map(Seat::number).map(String::valueOf).orElse("null"))
            + (",\"action\":" + step.cause().map(Json::write).orElse("null"))
            + ",\"event\":";
    for (Object event : step.events()) {
      String named = Json.write(NamedEvents.of(event, step::nameOf));
      lines.text.append(start).append(named).append("}\n");
      lines.lineEnded();
    }
  }
}
