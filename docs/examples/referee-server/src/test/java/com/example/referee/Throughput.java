package com.example.referee;

import static java.util.Collections.nCopies;

import com.example.referee.Load.Played;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.azar.story.Verdict;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Measures the duels that a server process referees and commits in a second. */
public final class Throughput {
  private static final int ROUNDS = 4;
  private static final int DUELS = 400;
  private static final int CLIENTS = 8;

  private Throughput() {}

  /** Prints a line for each round. Only the submissions are timed. */
  public static void main(String[] args) throws Exception {
    Path folder = Files.createTempDirectory(Path.of("target"), "throughput");
    try (ServerProcess server = ServerProcess.start(folder, "-Xmx512m")) {
      BotClient bot = server.bot();
      for (int round = 1; round <= ROUNDS; round++) {
        List<Played> duels = Load.onThreads(CLIENTS, nCopies(DUELS, bot), Load::duel);
        long start = System.nanoTime();
        Load.onThreads(
            CLIENTS, duels, duel -> BotClient.read(bot.submit(duel.submission()), Verdict.class));
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.printf(
            "round %d: %.0f duels a second (%d wins, %.0f actions each)%n",
            round,
            DUELS / seconds,
            duels.stream().filter(duel -> duel.submission().won()).count(),
            duels.stream()
                .mapToInt(duel -> duel.submission().actions().size())
                .average()
                .orElseThrow());
      }
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }
}
