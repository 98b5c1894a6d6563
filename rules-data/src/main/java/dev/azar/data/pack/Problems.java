package dev.azar.data.pack;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.azar.data.BadInputException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Supplier;

/**
 * One reading of some input: the faults found so far, each with its place, and how much was read.
 */
final class Problems {
  private static final int MOST_LISTED = 50;
  private static final int MOST_KEPT = 1_000;
  private static final int LONGEST_MESSAGE = 2_000;

  private record Problem(Location place, String message) {}

  private final Set<Problem> found = new LinkedHashSet<>();
  private final Set<String> saidOnce = new HashSet<>();
  private final ReadLimits allowance = new ReadLimits();

  ReadLimits allowance() {
    return allowance;
  }

  void add(Location place, String message) {
    found.add(new Problem(place, Ascii.truncate(message, LONGEST_MESSAGE, "...")));
    if (found.size() == MOST_KEPT) {
      throwIfAny();
    }
  }

  /**
   * For a fault that each row of a table would repeat. The subject tells it from others in the
   * file.
   */
  void addOnce(Location place, String subject, Supplier<String> message) {
    if (saidOnce.add(place.file() + "\n" + subject)) {
      add(place, message.get());
    }
  }

  void addDuplicate(String key, Location place, Location earlier) {
    add(place, "\"" + key + "\" is also given at " + earlier + ". Keep one.");
  }

  void throwIfAny() {
    if (found.isEmpty()) {
      return;
    }
    String listed =
        found.stream()
            .sorted(Comparator.comparing(Problem::place))
            .limit(MOST_LISTED)
            .map(problem -> problem.place() + ": " + problem.message())
            .collect(joining("\n"));
    int more = found.size() - MOST_LISTED;
    throw new BadInputException(
        more > 0
            ? listed
                + "\n...and "
                + (found.size() == MOST_KEPT ? "at least " : "")
                + more
                + " more."
            : listed);
  }
}
