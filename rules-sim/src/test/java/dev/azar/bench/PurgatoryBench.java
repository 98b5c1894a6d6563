package dev.azar.bench;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.Role;
import dev.azar.data.InputFile;
import dev.azar.data.pack.Packs;
import dev.azar.data.purgatory.Mates;
import dev.azar.data.purgatory.PurgatoryPackType;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.purgatory.ArenaGame;
import dev.azar.purgatory.ArenaSetup;
import dev.azar.purgatory.ArenaView;
import dev.azar.purgatory.Champion;
import dev.azar.purgatory.Fate;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.text.Figures;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Duels from real mates: in a plain loop, and through the runner on one thread and on two. */
public class PurgatoryBench implements Comparison {
  private static final int TRIALS = 250_000;
  private static final Path MATES =
      Path.of(System.getProperty("azar.shared"), "data/chess/mates/white-mates-lichess.pgn");

  private final ArenaGame game = new ArenaGame(Packs.standard(new PurgatoryPackType()));
  private final List<Champion> starts = Mates.read(InputFile.of(MATES), warning -> {});
  private final Experiment experiment =
      Experiment.prepare(
          new Job.Builder().scenario("purgatory").putOptions("from", MATES.toString()).build(),
          warning -> {});

  @Override
  public List<Row> rows(Scores scores) {
    Supplier<?> plain = () -> plainLoop(0, TRIALS);
    Supplier<?> twoLoops =
        () -> {
          var other = CompletableFuture.supplyAsync(() -> plainLoop(0, TRIALS / 2));
          return List.of(plainLoop(TRIALS / 2, TRIALS), other.join());
        };
    Supplier<?> oneThread = () -> experiment.run(TRIALS, 1);
    Supplier<?> twoThreads = () -> experiment.run(TRIALS, 2);
    Race race = new Race(TRIALS, List.of(plain, oneThread, twoLoops, twoThreads));
    double one = race.speed(oneThread);
    return List.of(
        new Row(
            "Purgatory duels from real mates, `greedy`",
            millions(one),
            "one per " + Figures.fixed(scores.stockfish() / one, 0) + " Stockfish nodes",
            "1 million/s"),
        new Row(
            "the runner's own cost",
            "a plain loop: " + millions(race.speed(plain)),
            Figures.percent(race.ratio(plain, oneThread) - 1, 1) + " over the loop",
            "under 5%"),
        new Row(
            "two threads against one",
            millions(race.speed(twoThreads)),
            Figures.fixed(race.ratio(twoThreads, oneThread), 2)
                + "×; two plain loops "
                + Figures.fixed(race.ratio(twoLoops, plain), 2)
                + "×",
            "1.8×"));
  }

  /**
   * What someone would write without the runner: the same duels, counted by piece, fate and length.
   */
  private long[][][] plainLoop(int from, int to) {
    var bots = ImmutableList.of(game.bots().get("greedy"));
    long[][][] counts = new long[Role.values().length][Fate.values().length][37];
    for (int trial = from; trial < to; trial++) {
      Champion player = starts.get(trial % starts.size());
      Rng seed = Rng.of(1).fork(trial);
      ArenaView end =
          Playout.run(
                  game.rules(),
                  game.start(new ArenaSetup(player), seed),
                  seed,
                  bots,
                  36,
                  Playout.unwatched())
              .view();
      counts[player.role().ordinal()][end.fate().ordinal()][end.turn()]++;
    }
    return counts;
  }

  private static String millions(double duels) {
    return Figures.fixed(duels / 1e6, 2) + " million duels/s";
  }
}
