package dev.azar.purgatory;

import dev.azar.chess.Color;
import dev.azar.chess.Move;
import dev.azar.chess.Position;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.kernel.Mcts;
import dev.azar.kernel.Seat;

/**
 * What an imagined campaign is worth to the tree search: how far White has come, from 0 to 1. The
 * campaign cannot be lost, only put back, so playing it out would tell nothing.
 */
record CampaignProgress(int chapters, ByRole worth, Mcts.Value<Arena> duel)
    implements Mcts.Value<Campaign> {
  /** The share of a chapter that its game of chess stands for; the duel is the rest. */
  private static final double CHESS = 0.6;

  /** The lead, in the pack's points, that counts as three quarters of a won game. */
  private static final double CLEAR_LEAD = 8;

  @Override
  public double of(Campaign campaign, Seat seat) {
    double progress = (campaign.chapter() - 1 + withinChapter(campaign)) / chapters;
    return seat.equals(Seat.FIRST) ? progress : 1 - progress;
  }

  private double withinChapter(Campaign campaign) {
    // An imagined campaign starts with one game for each chapter, so any more is a game lost.
    if (campaign.game() > campaign.chapter()) {
      return 0;
    }
    if (campaign.phase() instanceof Phase.Playing playing) {
      int lead = lead(playing.position());
      return CHESS * (1 + lead / (Math.abs(lead) + CLEAR_LEAD)) / 2;
    }
    return campaign.phase() instanceof Phase.Duelling duelling
        ? CHESS + (1 - CHESS) * duel.of(duelling.arena(), Seat.FIRST)
        : 0;
  }

  /** White's lead in material, once the side to move has made its best capture. */
  private int lead(Position position) {
    Color mover = position.toMove();
    int gain = 0;
    for (Move move : position.legalMoves()) {
      int prize = worthAt(position, move.to());
      if (prize > gain) {
        boolean retaken = position.play(move).attackedBy(mover.opposite()).contains(move.to());
        gain = Math.max(gain, prize - (retaken ? worthAt(position, move.from()) : 0));
      }
    }
    return material(position, Color.WHITE)
        - material(position, Color.BLACK)
        + (mover == Color.WHITE ? gain : -gain);
  }

  private int material(Position position, Color color) {
    int total = 0;
    for (Square square : position.squaresOf(color)) {
      total += worthAt(position, square);
    }
    return total;
  }

  private int worthAt(Position position, Square square) {
    return position
        .pieceAt(square)
        .filter(piece -> piece.role() != Role.KING)
        .map(piece -> worth.of(piece.role()))
        .orElse(0);
  }
}
