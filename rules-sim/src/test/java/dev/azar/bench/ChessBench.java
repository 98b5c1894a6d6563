package dev.azar.bench;

import dev.azar.chess.ChessEvent;
import dev.azar.chess.ChessRules;
import dev.azar.chess.ChessState;
import dev.azar.chess.Perft;
import dev.azar.chess.Position;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import dev.azar.sim.text.Figures;
import io.github.wolfraam.chessgame.ChessGame;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Perft against Stockfish, and random playouts against the library {@code chessgame}. */
@State(Scope.Thread)
public class ChessBench implements Comparison {
  private static final String KIWIPETE =
      "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
  private static final int PLIES = 10_000;

  private final ChessRules chess = new ChessRules();
  private final Draws draws = Rng.of(1).draws();

  @Benchmark
  @OperationsPerInvocation(119_060_324)
  public long perftFromTheStart() {
    return Perft.count(Position.START, 6);
  }

  @Benchmark
  @OperationsPerInvocation(193_690_690)
  public long perftFromKiwipete() {
    return Perft.count(Position.parse(KIWIPETE), 5);
  }

  @Benchmark
  @OperationsPerInvocation(PLIES)
  public void playouts(Blackhole sink) {
    ChessState state = ChessState.of(Position.START);
    for (int plies = 0; plies < PLIES; ) {
      if (chess.turn(state) instanceof Turn.ToAct toAct) {
        Seat seat = toAct.seats().get(0);
        Step.Accepted<ChessState, ChessEvent> step =
            chess.step(state, seat, draws.pick(chess.legal(state, seat))).orThrow();
        sink.consume(step.events());
        state = step.state();
        plies++;
      } else {
        state = ChessState.of(Position.START);
      }
    }
  }

  @Benchmark
  @OperationsPerInvocation(PLIES)
  public void peerPlayouts(Blackhole sink) {
    ChessGame game = new ChessGame();
    for (int plies = 0; plies < PLIES; ) {
      if (game.getGameResultType() == null) {
        game.playMove(draws.pick(new ArrayList<>(game.getLegalMoves())));
        plies++;
      } else {
        game = new ChessGame();
      }
    }
    sink.consume(game);
  }

  @Override
  public List<Row> rows(Scores scores) {
    return List.of(
        perft("perft, start position, depth 6", scores.of("perftFromTheStart"), scores.stockfish()),
        perft(
            "perft, Kiwipete, depth 5",
            scores.of("perftFromKiwipete"),
            Stockfish.nodesPerSecond(KIWIPETE, 5)),
        new Row(
            "random chess playouts through `step`",
            Figures.fixed(scores.of("playouts") / 1e6, 1) + " million plies/s",
            Figures.fixed(scores.of("playouts") / scores.of("peerPlayouts"), 1)
                + "× `chessgame` 1.5",
            "25×"));
  }

  private static Row perft(String work, double ours, double stockfish) {
    return new Row(
        work,
        Figures.fixed(ours / 1e6, 0) + " million nodes/s",
        Figures.fixed(ours / stockfish, 2)
            + "× Stockfish ("
            + Figures.fixed(stockfish / 1e6, 0)
            + " million)",
        "1.0×");
  }
}
