package dev.azar.purgatory;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.Move;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;

/** The player's moves to a set of squares, made only when asked for: a bot mostly wants one. */
final class ArenaMoves extends AbstractList<ArenaAction> implements RandomAccess {
  private static final ImmutableList<ArenaAction> ONLY_PASS =
      ImmutableList.of(new ArenaAction.Pass());

  private final ArenaView view;
  private final SquareSet targets;

  ArenaMoves(ArenaView view, SquareSet targets) {
    this.view = view;
    this.targets = targets;
  }

  static List<ArenaAction> legal(ArenaView view) {
    SquareSet reach = view.reach();
    return reach.isEmpty() ? ONLY_PASS : new ArenaMoves(view, reach);
  }

  /** The player after a legal action. */
  static Champion after(Champion player, ArenaAction action) {
    return action instanceof ArenaAction.Go go
        ? new Champion(go.move().promotion().orElse(player.role()), go.move().to())
        : player;
  }

  @Override
  public ArenaAction get(int index) {
    Square from = view.player().square();
    if (!view.promotes()) {
      return new ArenaAction.Go(Move.of(from, targets.get(index)));
    }
    int kinds = Role.PROMOTIONS.size();
    return new ArenaAction.Go(
        new Move(
            from, targets.get(index / kinds), Optional.of(Role.PROMOTIONS.get(index % kinds))));
  }

  @Override
  public int size() {
    return targets.size() * (view.promotes() ? Role.PROMOTIONS.size() : 1);
  }
}
