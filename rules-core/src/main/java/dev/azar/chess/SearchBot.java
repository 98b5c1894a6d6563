package dev.azar.chess;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.kernel.Rng;
import dev.azar.kernel.SearchingBot;
import java.util.ArrayList;
import java.util.List;

/**
 * A chess player that searches ever deeper until its nodes are spent, and draws among equal moves.
 *
 * @param nodes its strength: 0 plays at random, and 2,000 sees about three plies
 */
public record SearchBot(int nodes) implements SearchingBot<ChessState, Move> {
  private static final int DEEPEST = 32;
  private static final int MOST_NODES = 100_000_000;

  /** Checks the budget. */
  public SearchBot {
    checkArgument(nodes >= 0, "nodes must be 0 or more, but was %s", nodes);
  }

  @Override
  public int budget() {
    return nodes;
  }

  @Override
  public SearchBot withBudget(int budget) {
    return new SearchBot(budget);
  }

  @Override
  public int largestBudget() {
    return MOST_NODES;
  }

  @Override
  public Move choose(ChessState view, List<Move> legal, Rng rng) {
    List<Move> order = new ArrayList<>(rng.draws().shuffled(legal));
    AlphaBeta search = new AlphaBeta(nodes);
    for (int depth = 0; depth < DEEPEST && order.size() > 1 && !search.isSpent(); depth++) {
      if (Math.abs(promoteBest(view, order, search, depth)) > AlphaBeta.MATE / 2) {
        break;
      }
    }
    return order.get(0);
  }

  /**
   * What a legal move is worth to the mover once the captures have played out, in hundredths of a
   * pawn; a mate is about 100,000. It is for bots that must weigh a move over several imagined
   * boards.
   */
  public int appraise(Position position, Move move) {
    return -new AlphaBeta(nodes)
        .value(position.play(move), 0, -2 * AlphaBeta.MATE, 2 * AlphaBeta.MATE);
  }

  /** Brings the best move to the front, where the next pass starts, and returns its value. */
  private static int promoteBest(ChessState view, List<Move> order, AlphaBeta search, int depth) {
    int best = -2 * AlphaBeta.MATE;
    for (int i = 0; i < order.size(); i++) {
      Position next = view.position().after(PackedMove.of(order.get(i)));
      // Going back to an earlier position heads for a draw, so it is worth one.
      int value =
          view.earlier().stream().anyMatch(next::repeats)
              ? 0
              : -search.value(next, depth, -2 * AlphaBeta.MATE, -best);
      if (search.isSpent()) {
        break;
      }
      if (value > best) {
        best = value;
        order.add(0, order.remove(i));
      }
    }
    return best;
  }
}
