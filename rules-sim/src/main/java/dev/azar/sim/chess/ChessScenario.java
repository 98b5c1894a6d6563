package dev.azar.sim.chess;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.ChessGame;
import dev.azar.chess.ChessSetup;
import dev.azar.chess.ChessState;
import dev.azar.chess.Color;
import dev.azar.chess.Ending;
import dev.azar.chess.Position;
import dev.azar.data.Help;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Default;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Seat;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import java.util.Optional;

/** {@code chess}: each trial is one game between two bots. */
public final class ChessScenario implements Scenario<NoPack, ChessScenario.Choices> {
  /** The options. */
  public record Choices(
      @Help(value = "Who plays White: random, search or mcts.", label = "NAME[:N]")
          @Default("random")
          String white,
      @Help(value = "Who plays Black: random, search or mcts.", label = "NAME[:N]")
          @Default("random")
          String black,
      @Help(value = "The position to start from. Default: the standard one.", label = "FEN")
          Optional<Position> fen) {}

  /** The registration. */
  public ChessScenario() {}

  @Override
  public String name() {
    return "chess";
  }

  @Override
  public String summary() {
    return "A game of chess between two bots.";
  }

  @Override
  public PackType<NoPack> packType() {
    return NoPack.TYPE;
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public long defaultTrials() {
    return 1_000;
  }

  @Override
  public Trial prepare(NoPack pack, Choices options, Plan plan) {
    ChessGame game = new ChessGame();
    var bots =
        ImmutableList.of(
            plan.bot(Seat.FIRST, "white", options.white(), game),
            plan.bot(new Seat(1), "black", options.black(), game));
    ChessSetup setup = new ChessSetup(options.fen().orElse(Position.START));

    Metric white = plan.rate("white", "White wins");
    Metric black = plan.rate("black", "Black wins");
    Metric draw = plan.rate("draw", "A draw");
    Metric plies = plan.mean("plies", "Plies in a game");
    Optional<Metric> lead = plan.lead();

    return (number, seed, out) -> {
      // The fifty-move rule ends every game, so there is no need of a cap.
      ChessState end = out.play(game, setup, seed, bots, Integer.MAX_VALUE, Playout.unwatched());
      boolean mate = end.ending().orElseThrow() == Ending.CHECKMATE;
      out.record(white, mate && end.position().toMove() == Color.BLACK);
      out.record(black, mate && end.position().toMove() == Color.WHITE);
      int leadIfMate = end.position().toMove() == Color.BLACK ? 1 : -1;
      lead.ifPresent(metric -> out.record(metric, mate ? leadIfMate : 0));
      out.record(draw, !mate);
      out.record(plies, ply(end.position()) - ply(setup.start()));
    };
  }

  private static int ply(Position position) {
    return 2 * position.moveNumber() + position.toMove().ordinal();
  }
}
