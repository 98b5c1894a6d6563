package dev.azar.purgatory;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;

/**
 * Where Death starts and how it moves. No chance is drawn here, so bots can ask too.
 *
 * @param byRole the Death that a kind of piece meets instead of this one
 */
record Death(
    int steps, int waryPercent, ImmutableList<Square> starts, ImmutableMap<Role, Death> byRole) {
  static Death of(DeathSettings settings) {
    return new Death(
        settings.steps(),
        settings.waryPercent(),
        settings.starts(),
        ImmutableMap.copyOf(
            Maps.transformValues(
                settings.against(),
                own ->
                    new Death(
                        own.steps().orElse(settings.steps()),
                        own.waryPercent().orElse(settings.waryPercent()),
                        settings.starts(),
                        ImmutableMap.of()))));
  }

  Death against(Champion player) {
    return byRole.isEmpty() ? this : byRole.getOrDefault(player.role(), this);
  }

  Square start(Champion player) {
    SquareSet unsafe = player.attacks(SquareSet.EMPTY).with(player.square());
    for (Square start : starts) {
      if (!unsafe.contains(start)) {
        return start;
      }
    }
    return starts.stream().filter(start -> start != player.square()).findFirst().orElseThrow();
  }

  Square move(ArenaView board, boolean wary) {
    return wary ? stalk(board) : pursue(board.death(), board.player().square(), board.voids());
  }

  /** Each step goes to the nearest whole neighbour, while that brings Death strictly nearer. */
  Square pursue(Square from, Square prey, SquareSet voids) {
    Square death = from;
    for (int step = 0; step < steps && death != prey; step++) {
      // Nothing is nearer than the step straight at the prey, so only a void there calls for a
      // search.
      Square straight = death.toward(prey);
      Square next =
          voids.contains(straight)
              ? SquareSet.of(death).withNeighbours().without(voids).nearestTo(prey)
              : straight;
      if (next != straight && next.squaredDistanceTo(prey) == death.squaredDistanceTo(prey)) {
        break;
      }
      death = next;
    }
    return death;
  }

  /** The squares that Death can reach in its steps over whole squares, its own included. */
  SquareSet reach(Square from, SquareSet voids) {
    SquareSet reach = SquareSet.of(from);
    for (int step = 0; step < steps; step++) {
      reach = reach.withNeighbours().without(voids);
    }
    return reach;
  }

  private Square stalk(ArenaView board) {
    Square prey = board.player().square();
    SquareSet reach = reach(board.death(), board.voids());
    if (reach.contains(prey)) {
      return prey;
    }
    SquareSet safe = reach.without(board.player().attacks(board.voids()));
    return (safe.isEmpty() ? reach : safe).nearestTo(prey);
  }
}
