package dev.azar.data.pack;

import static java.util.stream.Collectors.joining;

import dev.azar.data.BadInputException;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;

/** The faults found so far in some input, each with its place. */
final class Problems {
  private static final int MOST_LISTED = 50;

  private record Problem(Place place, String message) {}

  private final Set<Problem> found = new LinkedHashSet<>();

  void add(Place place, String message) {
    found.add(new Problem(place, message));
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
    throw new BadInputException(more > 0 ? listed + "\n...and " + more + " more." : listed);
  }
}
