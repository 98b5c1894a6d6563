package dev.azar.data.reader.internal;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.azar.data.BadInputException;
import dev.azar.data.Vocabulary;
import dev.azar.data.internal.Warnings;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Collects the faults and warnings of one input, and counts how much of it has been read. */
public final class Reading {
  /** Release 0.1.0 applied these words to every file, so stored packs depend on them. */
  private static final Vocabulary ASSUMED =
      new Vocabulary(ImmutableSet.of("password"), ImmutableSet.of("starchips"));

  private static final int MOST_LISTED = 50;
  private static final int MOST_KEPT = 1_000;
  private static final int LONGEST_QUOTE = 60;
  private static final int LONGEST_MESSAGE = 2_000;

  private record Problem(Location place, String message) {}

  private final Set<Problem> found = new LinkedHashSet<>();
  private final Set<String> saidOnce = new HashSet<>();
  private final Set<Problem> warnings = new LinkedHashSet<>();
  private final ReadLimits limits = new ReadLimits();
  private final Optional<Vocabulary> declared;

  /** Starts on a file outside a pack. */
  public Reading() {
    this(Optional.of(ASSUMED));
  }

  /** Starts on a pack, with the vocabulary that its type declares. */
  public Reading(Optional<Vocabulary> declared) {
    this.declared = declared;
  }

  ReadLimits limits() {
    return limits;
  }

  Vocabulary vocabulary() {
    return declared.orElse(ASSUMED);
  }

  /** Warns that a text was read as a number, unless the pack's type asked for that. */
  void readAsDigits(Node.Scalar written, String key, String digits) {
    if (declared.isEmpty()) {
      warn(
          written.place(),
          String.format(
              "%s: \"%s\" was read as the number %s. To keep it as text, give the pack's type Vocabulary.NONE.",
              key, written.text(), digits));
    }
  }

  /** Warns that a row of a table gave no entry, since it was taken for totals or units. */
  void passedOver(Sheet.Row row, String kind) {
    String cells = Ascii.truncate(String.join(",", row.cells()), LONGEST_QUOTE, "...");
    warn(row.place(), "the row \"" + cells + "\" is read as " + kind + ", not as an entry.");
  }

  private void warn(Location place, String message) {
    if (warnings.size() < MOST_LISTED) {
      warnings.add(new Problem(place, message));
    } else if (warnings.size() == MOST_LISTED) {
      warnings.add(new Problem(place, "there are more warnings from here on."));
    }
  }

  /** Returns the warnings as the lines of a report. */
  public ImmutableList<String> warnings() {
    return warnings.stream()
        .map(warning -> warning.place() + ": warning: " + warning.message())
        .collect(toImmutableList());
  }

  /** Passes the warnings to {@link Warnings}, for a caller that makes no report. */
  public void giveWarnings() {
    warnings.forEach(warning -> Warnings.give(warning.place() + ": " + warning.message()));
  }

  /** Records a fault, and lets the reading go on. */
  public void fault(Location place, String message) {
    found.add(new Problem(place, Ascii.truncate(message, LONGEST_MESSAGE, "...")));
    if (found.size() == MOST_KEPT) {
      throwIfFaulty();
    }
  }

  /** Records a fault once for each file and subject, where every row of a table would repeat it. */
  void faultOnce(Location place, String subject, Supplier<String> message) {
    if (saidOnce.add(place.file() + "\n" + subject)) {
      fault(place, message.get());
    }
  }

  /** Records that a key was given twice. */
  public void duplicate(String key, Location place, Location earlier) {
    fault(place, "\"" + key + "\" is also given at " + earlier + ". Keep one.");
  }

  /** Throws a {@link BadInputException} that lists the faults, if there are any. */
  public void throwIfFaulty() {
    if (!found.isEmpty()) {
      throw failure();
    }
  }

  /** Records a fault that ends the reading, and returns the exception that lists them all. */
  public BadInputException fatal(Location place, String message) {
    fault(place, message);
    return failure();
  }

  private BadInputException failure() {
    String listed =
        found.stream()
            .sorted(Comparator.comparing(Problem::place))
            .limit(MOST_LISTED)
            .map(problem -> problem.place() + ": " + problem.message())
            .collect(joining("\n"));
    int more = found.size() - MOST_LISTED;
    String atLeast = found.size() == MOST_KEPT ? "at least " : "";
    return new BadInputException(
        more > 0 ? listed + "\n...and " + atLeast + more + " more." : listed);
  }
}
