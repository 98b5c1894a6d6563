package dev.azar.chess;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Names;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Optional;

/**
 * The rules of standard chess. White has seat 0.
 *
 * <pre>{@code
 * ChessRules chess = new ChessRules();
 * Step<ChessState, ChessEvent> step = chess.step(ChessState.of(Position.START), Seat.FIRST, Move.parse("e2e4"));
 * }</pre>
 *
 * <p>The refusal is {@code chess.illegal-move}.
 */
public final class ChessRules implements Rules<ChessState, Move, ChessEvent, ChessState> {
  private static final RulesId ID = new RulesId("chess", 1);
  private static final Turn WHITES_TURN = Turn.of(Color.WHITE.seat());
  private static final Turn BLACKS_TURN = Turn.of(Color.BLACK.seat());

  /** The rules, which have no pack. */
  public ChessRules() {}

  @Override
  public RulesId id() {
    return ID;
  }

  @Override
  public Turn turn(ChessState state) {
    Color toMove = state.position().toMove();
    if (state.ending().isEmpty()) {
      return toMove == Color.WHITE ? WHITES_TURN : BLACKS_TURN;
    }
    Ending ending = state.ending().get();
    return new Turn.Over(
        ending == Ending.CHECKMATE
            ? Outcome.win(toMove.opposite().seat(), Names.of(ending))
            : Outcome.noWinner(Names.of(ending)));
  }

  @Override
  public List<Move> legal(ChessState state, Seat seat) {
    return isToAct(state, seat) ? state.position().legalMoves() : ImmutableList.of();
  }

  @Override
  public Step<ChessState, ChessEvent> step(ChessState state, Seat seat, Move move) {
    if (!isToAct(state, seat)) {
      return Step.outOfTurn(turn(state));
    }
    Position position = state.position();
    if (!position.isLegal(move)) {
      return Step.refused("chess.illegal-move", whyIllegal(position, move));
    }
    ChessState next = state.after(PackedMove.of(move));
    long victim = position.victim(move.from().ordinal(), move.to().ordinal());
    ChessEvent moved =
        new ChessEvent.Moved(
            position.toMove(),
            position.roleAt(move.from().bit()),
            move,
            victim == 0 ? Optional.empty() : Optional.of(position.roleAt(victim)));
    if (next.ending().isPresent()) {
      return Step.accepted(
          next, ImmutableList.of(moved, new ChessEvent.Ended(next.ending().get())));
    }
    return next.position().checkers().isEmpty()
        ? Step.accepted(next, ImmutableList.of(moved))
        : Step.accepted(
            next, ImmutableList.of(moved, new ChessEvent.Checked(next.position().toMove())));
  }

  @Override
  public ChessState view(ChessState state, Seat seat) {
    return state;
  }

  @Override
  public Optional<ChessEvent> shown(ChessEvent event, Seat seat) {
    return Optional.of(event);
  }

  private static boolean isToAct(ChessState state, Seat seat) {
    return state.ending().isEmpty() && seat.equals(state.position().toMove().seat());
  }

  /** It names only the mover's own pieces, so it is safe under fog too. */
  private static String whyIllegal(Position position, Move move) {
    if (!position.squaresOf(position.toMove()).contains(move.from())) {
      return "You have no piece on " + move.from() + ".";
    }
    if (position.isLegal(new Move(move.from(), move.to(), Optional.of(Role.QUEEN)))) {
      return "Say what the pawn becomes: add q, r, b or n.";
    }
    return ("Your " + position.roleAt(move.from().bit()) + " cannot play " + move)
        + (position.checkers().isEmpty() ? "." : ", and you are in check.");
  }
}
