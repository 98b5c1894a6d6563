package dev.azar.bench;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.math.Quantiles;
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
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Duels from real mates: in a plain loop, and through the runner on one thread and on two. A
 * machine drifts by more than the runner costs, so the three take short turns and are compared
 * round by round.
 */
public class PurgatoryBench implements Comparison {
  private static final int TRIALS = 200_000;
  private static final int WARM_UP_ROUNDS = 10;
  private static final int ROUNDS = 31;
  private static final Path MATES =
      Path.of(System.getProperty("azar.shared"), "data/chess/mates/white-mates-lichess.pgn");

  private final ArenaGame game = new ArenaGame(Packs.standard(new PurgatoryPackType()));
  private final List<Champion> starts = Mates.read(InputFile.of(MATES), warning -> {});
  private final Experiment experiment =
      Experiment.prepare(
          new Job.Builder().scenario("purgatory").putOptions("from", MATES.toString()).build(),
          warning -> {});

  /** Duels a second. */
  private record Round(double plain, double oneThread, double twoThreads) {}

  @Override
  public List<Row> rows(Scores scores) {
    List<Round> rounds =
        Stream.generate(
                () ->
                    new Round(
                        speed(this::plainLoop),
                        speed(() -> experiment.run(TRIALS, 1)),
                        speed(() -> experiment.run(TRIALS, 2))))
            .limit(WARM_UP_ROUNDS + ROUNDS)
            .toList()
            .subList(WARM_UP_ROUNDS, WARM_UP_ROUNDS + ROUNDS);
    double one = median(rounds, Round::oneThread);
    return List.of(
        new Row(
            "Purgatory duels from real mates, `greedy`",
            millions(one),
            "one per " + Figures.fixed(scores.stockfish() / one, 0) + " Stockfish nodes",
            "1 million/s"),
        new Row(
            "the runner's own cost",
            "a plain loop: " + millions(median(rounds, Round::plain)),
            Figures.percent(median(rounds, round -> round.plain() / round.oneThread()) - 1, 1)
                + " over the loop",
            "under 5%"),
        new Row(
            "two threads against one",
            millions(median(rounds, Round::twoThreads)),
            Figures.fixed(median(rounds, round -> round.twoThreads() / round.oneThread()), 2) + "×",
            "1.8×"));
  }

  /**
   * What someone would write without the runner: the same duels, counted by piece, fate and length.
   */
  private long[][][] plainLoop() {
    var bots = ImmutableList.of(game.bots().get("greedy"));
    long[][][] counts = new long[Role.values().length][Fate.values().length][37];
    for (int trial = 0; trial < TRIALS; trial++) {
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

  private static double speed(Supplier<Object> run) {
    long started = System.nanoTime();
    requireNonNull(run.get());
    return TRIALS * 1e9 / (System.nanoTime() - started);
  }

  private static double median(List<Round> rounds, ToDoubleFunction<Round> figure) {
    return Quantiles.median().compute(rounds.stream().mapToDouble(figure).toArray());
  }

  private static String millions(double duels) {
    return Figures.fixed(duels / 1e6, 2) + " million duels/s";
  }
}
