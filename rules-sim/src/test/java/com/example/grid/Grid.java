package com.example.grid;

import dev.azar.data.GamePlugin;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Default;
import dev.azar.kernel.Game;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An outsider's game. Two seats take turns to fill a row with one stone or two. Seat 0 wins if a
 * pair was ever laid, and seat 1 otherwise.
 */
public class Grid implements GamePlugin<NoPack, Grid.Size, Grid.Size> {
  public record Size(@Default("3") int rows, @Default("0") int strict) {}

  public record Board(int rows, int filled, boolean paired) {}

  public sealed interface Event {
    record Filled(int row) implements Event {}

    record Noticed(Omen omen) implements Event {}

    record Flooded() implements Event {}
  }

  public sealed interface Omen {
    record Pair() implements Omen {}

    record Eclipse() implements Omen {}
  }

  @Override
  public String name() {
    return "grid";
  }

  @Override
  public String summary() {
    return "An outsider's game.";
  }

  @Override
  public PackType<NoPack> packType() {
    return NoPack.TYPE;
  }

  @Override
  public Class<Size> options() {
    return Size.class;
  }

  @Override
  public Size setup(NoPack pack, Size options, Rng rng) {
    return options;
  }

  @Override
  public Game<Size, ?, ?, ?, ?> game(NoPack pack) {
    return new Stones(name());
  }

  private record Stones(String name)
      implements Game<Size, Board, Integer, Event, Board>, Rules<Board, Integer, Event, Board> {
    @Override
    public Rules<Board, Integer, Event, Board> rules() {
      return this;
    }

    @Override
    public int seats(Size size) {
      return 2;
    }

    @Override
    public Board start(Size size, Rng seed) {
      return new Board(size.rows(), 0, false);
    }

    @Override
    public Board withOtherSecrets(Board board, Seat seat, Rng rng) {
      return board;
    }

    @Override
    public RulesId id() {
      return new RulesId(name, 1);
    }

    @Override
    public Turn turn(Board board) {
      return board.filled() == board.rows()
          ? new Turn.Over(Outcome.win(board.paired() ? Seat.FIRST : Seat.SECOND, "full"))
          : Turn.of(board.filled() % 2 == 0 ? Seat.FIRST : Seat.SECOND);
    }

    @Override
    public List<Integer> legal(Board board, Seat seat) {
      return turn(board).awaits(seat) ? List.of(1, 2) : List.of();
    }

    @Override
    public Step<Board, Event> step(Board board, Seat seat, Integer stones) {
      if (!legal(board, seat).contains(stones)) {
        return Step.outOfTurn(turn(board));
      }
      List<Event> events = new ArrayList<>(List.of(new Event.Filled(board.filled())));
      if (stones == 2) {
        events.add(new Event.Noticed(new Omen.Pair()));
      }
      return Step.accepted(
          new Board(board.rows(), board.filled() + 1, board.paired() || stones == 2), events);
    }

    @Override
    public Board view(Board board, Seat seat) {
      return board;
    }

    @Override
    public Optional<Event> shown(Event event, Seat seat) {
      return event instanceof Event.Noticed ? Optional.empty() : Optional.of(event);
    }
  }
}
