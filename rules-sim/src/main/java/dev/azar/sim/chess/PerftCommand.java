package dev.azar.sim.chess;

import dev.azar.chess.Move;
import dev.azar.chess.Perft;
import dev.azar.chess.Position;
import dev.azar.data.BadInputException;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.text.Figures;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code azar perft}. */
@Command(
    name = "perft",
    description =
        "Counts chess move paths, on one thread with no cache. The total is the last line.",
    footer = "%nExample: azar perft 6")
public final class PerftCommand implements Subcommand {
  private static final int DEEPEST = 64;

  @Parameters(paramLabel = "DEPTH", description = "In plies.")
  private int depth;

  @Option(
      names = "--fen",
      paramLabel = "FEN",
      description = "The position, in FEN or EPD. Default: the standard start.")
  private String fen = Position.START.toString();

  /** The registration. */
  public PerftCommand() {}

  @Override
  public int run(Terminal terminal) {
    if (depth < 0 || depth > DEEPEST) {
      throw new BadInputException("DEPTH must be from 0 to " + DEEPEST + ", but is " + depth + ".");
    }
    Position position = position();
    long started = System.nanoTime();
    long total = depth == 0 ? 1 : 0;
    for (Move move : depth == 0 ? List.<Move>of() : position.legalMoves()) {
      long paths = Perft.count(position.play(move), depth - 1);
      terminal.println(move + ": " + paths);
      total += paths;
    }
    double seconds = (System.nanoTime() - started) / 1e9;
    terminal.println(Long.toString(total));
    terminal.note("Took " + Figures.fixed(seconds, 2) + " s.");
    return DONE;
  }

  private Position position() {
    try {
      return Position.parse(fen);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("--fen: " + e.getMessage(), e);
    }
  }
}
