package dev.azar.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Shortens the commands that lead to a world's violation, by leaving out stretches of them, longest
 * first. The others keep their times. Every candidate is checked from the start, so the result has
 * been seen to break the same law.
 */
final class RunShrinker {
  /** The search is limited by commands, not by time, so every machine gets the same result. */
  private static final int MOST_COMMANDS = 10_000;

  private final Function<List<World.Timed<String>>, Optional<WorldViolation>> check;
  private WorldViolation best;
  private int checked;

  RunShrinker(
      Function<List<World.Timed<String>>, Optional<WorldViolation>> check, WorldViolation found) {
    this.check = check;
    this.best = found;
  }

  WorldViolation shortest() {
    int before;
    do {
      before = length();
      for (int stretch = length(); stretch > 0; stretch = stretch > 4 ? stretch / 2 : stretch - 1) {
        leaveOut(stretch);
      }
    } while (length() < before);
    return best;
  }

  private void leaveOut(int stretch) {
    int from = 0;
    while (from + stretch <= length() && checked < MOST_COMMANDS) {
      List<World.Timed<String>> rest = new ArrayList<>(best.commands());
      rest.subList(from, from + stretch).clear();
      checked += rest.size() + WorldChecker.PROBES;
      Optional<WorldViolation> shorter =
          check
              .apply(rest)
              .filter(found -> found.law() == best.law() && found.commands().size() < length());
      best = shorter.orElse(best);
      from += shorter.isPresent() ? 0 : stretch;
    }
  }

  private int length() {
    return best.commands().size();
  }
}
