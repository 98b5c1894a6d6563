package dev.azar.data.reader.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.azar.data.BadInputException;
import dev.azar.data.Vocabulary;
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
  private static final int LONGEST_MESSAGE = 2_000;

  private record Problem(Location place, String message) {}

  private final Set<Problem> found = new LinkedHashSet<>();
  private final Set<String> saidOnce = new HashSet<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final ReadLimits limits = new ReadLimits();
  private final Optional<Vocabulary> declared;

  /** Starts on an input whose type declares no vocabulary. */
  public Reading() {
    this(Optional.empty());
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
    if (declared.isEmpty() && warnings.size() < MOST_LISTED) {
      warnings.add(
          String.format(
              "%s: warning: %s: \"%s\" was read as the number %s. To keep it as text, give the pack's type Vocabulary.NONE.",
              written.place(), key, written.text(), digits));
    }
  }

  /** Returns the warnings, a line for each. */
  public ImmutableList<String> warnings() {
    return ImmutableList.copyOf(warnings);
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
