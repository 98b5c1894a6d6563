package dev.azar.sim.search;

import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Tic-tac-toe and four in a row, on bitboards. A column has one spare bit on top, so that no line
 * runs on into the next. An action is the number of a cell's bit.
 */
public final class InARow extends SmallGame<InARow.Board, InARow.Board> {
  public static final InARow TIC_TAC_TOE = new InARow(3, 3, 3, false);
  public static final InARow FOUR = new InARow(7, 6, 4, true);

  private static final List<Turn> TO_ACT = List.of(Turn.of(Seat.FIRST), Turn.of(Seat.SECOND));
  private static final List<Turn> WON =
      List.of(
          new Turn.Over(Outcome.win(Seat.FIRST, "line")),
          new Turn.Over(Outcome.win(Seat.SECOND, "line")));
  private static final Turn FULL = new Turn.Over(Outcome.noWinner("full"));

  /** The cells of the seat that moved last, all the cells taken, and whether that seat has won. */
  public record Board(long last, long taken, boolean won) {}

  private final int height;
  private final int needed;
  private final boolean falling;
  private final long floor;
  private final long cells;

  private InARow(int width, int height, int needed, boolean falling) {
    long bottoms = 0;
    for (int column = 0; column < width; column++) {
      bottoms |= 1L << column * (height + 1);
    }
    this.height = height;
    this.needed = needed;
    this.falling = falling;
    this.floor = bottoms;
    this.cells = bottoms * ((1L << height) - 1);
  }

  @Override
  public Board start(Integer seats, Rng seed) {
    return new Board(0, 0, false);
  }

  @Override
  public Turn turn(Board board) {
    int mover = Long.bitCount(board.taken()) & 1;
    if (board.won()) {
      return WON.get(1 - mover);
    }
    return board.taken() == cells ? FULL : TO_ACT.get(mover);
  }

  @Override
  public List<Integer> legal(Board board, Seat seat) {
    long open = cells & (falling ? board.taken() + floor : ~board.taken());
    List<Integer> legal = new ArrayList<>(Long.bitCount(open));
    for (; open != 0; open &= open - 1) {
      legal.add(Long.numberOfTrailingZeros(open));
    }
    return legal;
  }

  @Override
  Board after(Board board, Seat seat, int cell) {
    long own = (board.taken() ^ board.last()) | 1L << cell;
    boolean won =
        hasLine(own, 1)
            || hasLine(own, height)
            || hasLine(own, height + 1)
            || hasLine(own, height + 2);
    return new Board(own, board.taken() | own, won);
  }

  private boolean hasLine(long own, int stride) {
    long starts = own;
    for (int length = 1; length < needed; length++) {
      starts &= starts >>> stride;
    }
    return starts != 0;
  }

  @Override
  public Board view(Board board, Seat seat) {
    return board;
  }

  @Override
  public Optional<Board> imagine(Board view, Rng rng) {
    return Optional.of(view);
  }
}
