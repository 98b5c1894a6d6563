package dev.azar.bench;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.Role;
import dev.azar.data.InputFile;
import dev.azar.data.pack.Packs;
import dev.azar.data.purgatory.Mates;
import dev.azar.data.purgatory.PurgatoryPackType;
import dev.azar.duel.Row;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.purgatory.ArenaGame;
import dev.azar.purgatory.ArenaSetup;
import dev.azar.purgatory.Champion;
import dev.azar.purgatory.Fate;
import dev.azar.purgatory.Standoff;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Result;
import dev.azar.sim.text.Figures;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Duels from real mates: in a plain loop, and through the runner on one thread and on two. */
@State(Scope.Thread)
public class PurgatoryBench implements Comparison {
  private static final int TRIALS = 500_000;
  private static final Path MATES =
      Path.of(System.getProperty("azar.shared"), "data/chess/mates/white-mates-lichess.pgn");

  private final ArenaGame game = new ArenaGame(Packs.standard(new PurgatoryPackType()));
  private final List<Champion> starts = Mates.read(InputFile.of(MATES), warning -> {});
  private final Experiment experiment =
      Experiment.prepare(
          new Job.Builder().scenario("purgatory").putOptions("from", MATES.toString()).build(),
          warning -> {});

  /**
   * What someone would write without the runner: the same duels, counted by piece, fate and length.
   */
  @Benchmark
  @OperationsPerInvocation(TRIALS)
  public long[][][] plainLoop() {
    var bots = ImmutableList.of(game.bots().get("greedy"));
    long[][][] counts = new long[Role.values().length][Fate.values().length][37];
    for (int trial = 0; trial < TRIALS; trial++) {
      Champion player = starts.get(trial % starts.size());
      Rng seed = Rng.of(1).fork(trial);
      Standoff end =
          Playout.run(
                  game.rules(),
                  game.start(new ArenaSetup(player), seed),
                  seed,
                  bots,
                  36,
                  Playout.unwatched())
              .standoff();
      counts[player.role().ordinal()][end.fate().ordinal()][end.turn()]++;
    }
    return counts;
  }

  @Benchmark
  @OperationsPerInvocation(TRIALS)
  public Result runnerOnOneThread() {
    return experiment.run(TRIALS, 1);
  }

  @Benchmark
  @OperationsPerInvocation(TRIALS)
  public Result runnerOnTwoThreads() {
    return experiment.run(TRIALS, 2);
  }

  @Override
  public List<Row> rows(Scores scores) {
    double one = scores.of("runnerOnOneThread");
    return List.of(
        new Row(
            "Purgatory duels from real mates, `greedy`",
            millions(one),
            "one per " + Figures.fixed(scores.stockfish() / one, 0) + " Stockfish nodes",
            "1 million/s"),
        new Row(
            "the runner's own cost",
            "a plain loop: " + millions(scores.of("plainLoop")),
            Figures.percent(scores.of("plainLoop") / one - 1, 1) + " over the loop",
            "under 5%"),
        new Row(
            "two threads against one",
            millions(scores.of("runnerOnTwoThreads")),
            Figures.fixed(scores.of("runnerOnTwoThreads") / one, 2) + "×",
            "1.8×"));
  }

  private static String millions(double duels) {
    return Figures.fixed(duels / 1e6, 2) + " million duels/s";
  }
}
