package dev.azar.sim.internal.study;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.azar.data.BadInputException;
import dev.azar.sim.Job;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/**
 * One {@code --vary} of a sweep, which is a range or a list. Commas separate a list's values, or
 * semicolons if the values hold commas.
 */
public record SweepAxis(JobChange given, Optional<NumberRange> span) {
  public static SweepAxis parse(String text) {
    return of(JobChange.parse("--vary", text, "death.steps=1..3"));
  }

  public static SweepAxis of(JobChange given) {
    SweepAxis axis = new SweepAxis(given, NumberRange.parse(given));
    if (axis.size() == 0) {
      throw new BadInputException(
          given.option() + " " + given + ": it has no value. Give a..b, a..b:step or x,y,z.");
    }
    return axis;
  }

  public String key() {
    return given.key();
  }

  public long size() {
    return span.isPresent() ? span.get().size() : listed().size();
  }

  public List<JobChange> settings() {
    return (span.isPresent()
            ? LongStream.range(0, size()).mapToObj(span.get()::value)
            : listed().stream())
        .map(given::with)
        .toList();
  }

  /**
   * Returns the values to check before the sweep starts. A range that is valid at both ends is
   * seldom invalid between them.
   */
  public List<JobChange> doubtful() {
    List<JobChange> all = settings();
    return span.isPresent() && all.size() > 3
        ? List.of(all.get(0), all.get(1), Iterables.getLast(all))
        : all;
  }

  /** Returns the text that repeats a resumed sweep, if it lists a pack that has moved on since. */
  public Optional<String> resumed(Job job, UnaryOperator<Job> resuming) {
    List<String> values =
        settings().stream().map(setting -> setting.resumed(job, resuming).value()).toList();
    return span.isPresent() || values.equals(listed())
        ? Optional.empty()
        : Optional.of(given.with(String.join(separator(), values)).toString());
  }

  private String separator() {
    return given.value().contains(";") ? ";" : ",";
  }

  private List<String> listed() {
    return Splitter.on(separator())
        .trimResults()
        .omitEmptyStrings()
        .splitToStream(given.value())
        .distinct()
        .toList();
  }
}
