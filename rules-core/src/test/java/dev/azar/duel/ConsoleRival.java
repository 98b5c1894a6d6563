package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Personalities for tests of the console's rival. Life is low at 2,000, and the deck at 10. */
final class ConsoleRival {
  static final ImmutableList<Integer> PLAN_A = ImmutableList.of(1, 0, 0);
  static final ImmutableList<Integer> PLAN_B = ImmutableList.of(0, 1, 0);
  static final ImmutableList<Integer> PLAN_C = ImmutableList.of(0, 0, 1);

  private ConsoleRival() {}

  /** It always rolls this plan, has depth 2, and takes every chance. */
  static Position with(ImmutableList<Integer> plan) {
    return with(plan, plan, 2, 100);
  }

  static Position with(
      ImmutableList<Integer> dominant, ImmutableList<Integer> otherwise, int depth, int chance) {
    return Position.of(
            new Rival(
                SmallPack.PLAIN,
                "Plain",
                5,
                2000,
                10,
                depth,
                depth,
                chance,
                chance,
                false,
                Optional.empty(),
                dominant,
                otherwise,
                33,
                false))
        .onConsole();
  }

  /** It has a window of 8, sees face-down monsters, and restores the peaks. */
  static Position seer() {
    return Position.of(SmallPack.rival(SmallPack.SEER, 1, 0, 0)).onConsole();
  }

  /** What it does on each of 400 turns, whose rolls differ. */
  static List<String> overTurns(Position position, Function<Position, String> move) {
    return IntStream.rangeClosed(2, 401)
        .mapToObj(turn -> move.apply(position.turn(2 * turn)))
        .toList();
  }
}
