package dev.azar.chess;

import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Game;
import dev.azar.kernel.Names;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Spectator;
import dev.azar.kernel.Words;
import java.util.Optional;

/** Chess as a game, with the bots {@code search} and {@code random}. Actions are in UCI. */
public final class ChessGame implements Game<ChessSetup, ChessState, Move, ChessEvent, ChessState> {
  private static final int SEARCH_NODES = 2_000;

  private final ChessRules rules = new ChessRules();

  /** The game, which has no pack. */
  public ChessGame() {}

  @Override
  public ChessRules rules() {
    return rules;
  }

  @Override
  public Optional<Spectator<ChessState, ChessEvent, ?>> spectator() {
    return Optional.of(Spectator.behind(Seat.FIRST, rules(), ChessState.class));
  }

  @Override
  public int seats(ChessSetup setup) {
    return 2;
  }

  @Override
  public ChessState start(ChessSetup setup, Rng seed) {
    return ChessState.of(setup.start());
  }

  @Override
  public ChessState withOtherSecrets(ChessState state, Seat seat, Rng rng) {
    return state;
  }

  @Override
  public Optional<ChessState> imagine(ChessState view, Rng rng) {
    return Optional.of(view);
  }

  /** Reads all that {@link San#read} does. */
  @Override
  public Optional<Move> read(String text, ChessState view) {
    return San.tryRead(view.position(), text).or(() -> Move.tryParse(text));
  }

  @Override
  public ImmutableMap<String, Bot<ChessState, Move>> bots() {
    return ImmutableMap.of("search", new SearchBot(SEARCH_NODES), "random", Bot.random());
  }

  @Override
  public String draw(ChessState view) {
    Position position = view.position();
    return Diagram.of(square -> position.pieceAt(square).map(Piece::letter).orElse('.'))
        + (view.ending().isPresent()
            ? ""
            : "\nMove " + position.moveNumber() + ", " + position.toMove() + " to play.");
  }

  @Override
  public Presenter<Move, ChessEvent, ChessState> presenter(ChessSetup setup, Audience audience) {
    return new ChessPresenter(audience);
  }

  @Override
  public String seatName(ChessSetup setup, Seat seat, Words words) {
    return words.say(seat.equals(Seat.FIRST) ? "chess.term.white" : "chess.term.black");
  }

  @Override
  public String tell(ChessEvent event) {
    if (event instanceof ChessEvent.Moved moved) {
      Move move = moved.move();
      return (moved.color()
              + "'s "
              + moved.role()
              + " goes from "
              + move.from()
              + " to "
              + move.to())
          + moved.captured().map(role -> ", taking a " + role).orElse("")
          + move.promotion().map(role -> ", and becomes a " + role).orElse("")
          + ".";
    }
    if (event instanceof ChessEvent.Ended ended) {
      return ended.ending() == Ending.CHECKMATE
          ? "Checkmate."
          : "A draw by " + Names.of(ended.ending()).replace('-', ' ') + ".";
    }
    return "Check.";
  }

  /** An event in the reader's language, for a game that has chess within it. */
  public String tell(ChessEvent event, Audience audience) {
    return new ChessPresenter(audience).tell(event);
  }
}
