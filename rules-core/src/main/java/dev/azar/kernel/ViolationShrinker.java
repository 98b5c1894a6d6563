package dev.azar.kernel;

import com.google.common.collect.Iterators;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Shortens the list of actions that leads to a violation. It leaves out runs of actions, longest
 * first, and then tries other actions in place of those that remain. Every candidate is played from
 * the start, so the result is legal and has been seen to break the same law.
 */
final class ViolationShrinker {
  /**
   * The search is limited by the states that it examines, not by time, so every machine gets the
   * same result.
   */
  private static final int MOST_STATES = 5_000;

  private static final int MOST_SUBSTITUTES = 12;

  private final Function<MatchChecker.ActionPicker, Optional<Violation>> walk;
  private Violation best;
  private int states;

  ViolationShrinker(
      Function<MatchChecker.ActionPicker, Optional<Violation>> walk, Violation found) {
    this.walk = walk;
    this.best = found;
  }

  Violation shortest() {
    int before;
    do {
      before = length();
      for (int run = length(); run > 0; run = run > 4 ? run / 2 : run - 1) {
        leaveOut(run);
      }
      substitute();
    } while (length() < before);
    return best;
  }

  private void leaveOut(int run) {
    int from = 0;
    while (from + run <= length()) {
      List<Played> rest = new ArrayList<>(best.actions());
      rest.subList(from, from + run).clear();
      if (!improves(following(rest))) {
        from += Math.max(1, run / 2);
      }
    }
  }

  /** One other action may do the work of several, as a move of two squares does. */
  private void substitute() {
    for (int at = 0; at < length() - 1; at++) {
      for (int choice = 0; choice < MOST_SUBSTITUTES && at < length() - 1; choice++) {
        improves(replacingTwo(at, choice));
      }
    }
  }

  private MatchChecker.ActionPicker replacingTwo(int at, int choice) {
    List<Played> actions = best.actions();
    MatchChecker.ActionPicker rest = following(actions.subList(at + 2, actions.size()));
    return (step, legal) -> {
      if (step != at) {
        return step < at
            ? Optional.of(actions.get(step)).filter(legal::contains)
            : rest.next(step, legal);
      }
      int spread =
          legal.size() <= MOST_SUBSTITUTES ? choice : choice * legal.size() / MOST_SUBSTITUTES;
      return spread < legal.size() ? Optional.of(legal.get(spread)) : Optional.empty();
    };
  }

  /** Passes over an action that has become illegal, since a later one may still matter. */
  private static MatchChecker.ActionPicker following(List<Played> actions) {
    Iterator<Played> remaining = actions.iterator();
    return (step, legal) -> Iterators.tryFind(remaining, legal::contains).toJavaUtil();
  }

  @CanIgnoreReturnValue
  private boolean improves(MatchChecker.ActionPicker picker) {
    if (states >= MOST_STATES) {
      return false;
    }
    Optional<Violation> shorter =
        walk.apply(
                (step, legal) -> {
                  states++;
                  return picker.next(step, legal);
                })
            .filter(found -> found.law() == best.law() && found.actions().size() < length());
    best = shorter.orElse(best);
    return shorter.isPresent();
  }

  private int length() {
    return best.actions().size();
  }
}
