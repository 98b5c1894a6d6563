package dev.azar.sim.output;

import dev.azar.data.BadInputException;
import dev.azar.sim.internal.output.RunOutput;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.immutables.value.Value;

/**
 * Says what a run should give of its single trials, beside its summary. The files are written in
 * trial order as the run goes on, and are the same bytes on any number of threads.
 *
 * <pre>{@code
 * TrialOutput output = new TrialOutput.Builder().rows(Path.of("rows.csv")).explain(true).build();
 * Result result = lab.run(experiment, Budget.of(10_000), output, done -> {});
 * Explanation why = result.explanation().orElseThrow();
 * }</pre>
 */
@Value.Immutable
public interface TrialOutput {
  /**
   * Returns the file that gets a row for each trial. Its name ends in {@code .csv} or {@code
   * .jsonl}, or in either with {@code .gz}.
   */
  Optional<Path> rows();

  /**
   * Returns the file that gets a line for each event. Its name ends in {@code .jsonl} or {@code
   * .jsonl.gz}. A comparison has none.
   */
  Optional<Path> events();

  /** Returns whether the result should have an {@link Explanation}. */
  @Value.Default
  default boolean explain() {
    return false;
  }

  /** Returns who is told, once the run is over, which trials each file holds. */
  @Value.Default
  @Value.Auxiliary
  default Consumer<String> notes() {
    return note -> {};
  }

  /** Returns whether nothing is asked for. */
  default boolean isEmpty() {
    return rows().isEmpty() && events().isEmpty() && !explain();
  }

  /** Throws a {@link BadInputException} at a file whose name does not tell its format. */
  @Value.Check
  default void check() {
    if (rows().filter(file -> !RunOutput.isCsv(file) && !RunOutput.isJsonLines(file)).isPresent()) {
      throw new BadInputException(
          rows().get()
              + ": the name of a file of rows must end in .csv, .jsonl, .csv.gz or .jsonl.gz.");
    }
    if (events().filter(file -> !RunOutput.isJsonLines(file)).isPresent()) {
      throw new BadInputException(
          events().get() + ": the name of a file of events must end in .jsonl or .jsonl.gz.");
    }
    if (rows().isPresent() && rows().equals(events())) {
      throw new BadInputException(
          rows().get() + ": rows and events each need a file of their own.");
    }
  }

  /** Builds the choice. By default nothing is asked for. */
  final class Builder extends ImmutableTrialOutput.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
