package dev.azar.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;

/** Times Debian's Stockfish, a generic build, on perft. */
final class Stockfish {
  static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

  private static final int RUNS = 3;

  private Stockfish() {}

  /** The median of a few runs in one process, so that its start-up does not count. */
  static double nodesPerSecond(String fen, int depth) {
    try {
      Process process =
          new ProcessBuilder(System.getProperty("stockfish", "/usr/games/stockfish")).start();
      try (BufferedReader replies = process.inputReader(UTF_8);
          PrintWriter commands = new PrintWriter(process.outputWriter(UTF_8), true)) {
        commands.println("position fen " + fen + "\nisready");
        await(replies, "readyok");
        double[] speeds = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
          long started = System.nanoTime();
          commands.println("go perft " + depth);
          speeds[run] =
              Long.parseLong(await(replies, "Nodes searched: "))
                  * 1e9
                  / (System.nanoTime() - started);
        }
        Arrays.sort(speeds);
        return speeds[RUNS / 2];
      } finally {
        process.destroy();
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Stockfish is needed: apt-get install stockfish", e);
    }
  }

  private static String await(BufferedReader replies, String prefix) throws IOException {
    for (String line = replies.readLine(); line != null; line = replies.readLine()) {
      if (line.startsWith(prefix)) {
        return line.substring(prefix.length());
      }
    }
    throw new IOException("Stockfish stopped early");
  }
}
