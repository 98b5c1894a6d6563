package dev.azar.bench;

import dev.azar.data.duel.ClassicImporter;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.Packs;
import dev.azar.duel.Decks;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.Duelist;
import dev.azar.duel.Opponent;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.sim.Cli;
import dev.azar.sim.text.Figures;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Whole duels of {@code greedy} against each classic rival in turn, and the console's deals. */
@State(Scope.Thread)
public class DuelBench implements Comparison {
  private static final int RIVALS = 39;

  private final DuelPack pack =
      Packs.load(
              new DuelPackType(),
              new ClassicImporter().read(Cli.sharedData("classic")).files(),
              List.of())
          .content();
  private final DuelGame game = new DuelGame(pack);
  private final Decks decks = new Decks(pack.catalog());
  private final Duelist greedy = (Duelist) game.bots().get("greedy");
  private final List<Integer> deck = decks.starter(Rng.of(1));
  private int count;

  /** From drawing the starter deck to the drop, with each play made in one call. */
  @Benchmark
  @OperationsPerInvocation(RIVALS)
  public void duels(Blackhole sink) {
    for (int rival = 1; rival <= RIVALS; rival++) {
      sink.consume(
          Duelist.playOut(game.rules(), start(rival, Rng.of(count++)), greedy, game.rival()));
    }
  }

  /** The same duels, a pick at a time, as a server that records a replay plays them. */
  @Benchmark
  @OperationsPerInvocation(RIVALS)
  public void duelsInSmallSteps(Blackhole sink) {
    for (int rival = 1; rival <= RIVALS; rival++) {
      Rng seed = Rng.of(count++);
      sink.consume(
          Playout.run(
              game.rules(),
              start(rival, seed),
              seed,
              List.of(greedy, game.rival()),
              100_000,
              Playout.unwatched()));
    }
  }

  @Benchmark
  @OperationsPerInvocation(RIVALS)
  public void deals(Blackhole sink) {
    for (int rival = 1; rival <= RIVALS; rival++) {
      sink.consume(
          decks.dealAsConsole(deck, new Opponent.Computer(rival), Integer.toUnsignedLong(count++)));
    }
  }

  @Override
  public List<Row> rows(Scores scores) {
    return List.of(
        row(
            "Classic duels, whole plays",
            "duel",
            scores.of("duels"),
            scores,
            "20,000/s; 10,000 nodes"),
        row("Classic duels, small steps", "duel", scores.of("duelsInSmallSteps"), scores, "none"),
        row("Console deals", "deal", scores.of("deals"), scores, "300,000/s"));
  }

  private Duel start(int rival, Rng seed) {
    return game.start(DuelSetup.against(rival, decks.starter(seed)), seed);
  }

  private static Row row(String work, String unit, double rate, Scores scores, String target) {
    return new Row(
        work,
        Figures.fixed(rate, 0) + " " + unit + "s/s",
        "a " + unit + " per " + Figures.fixed(scores.stockfish() / rate, 0) + " Stockfish nodes",
        target);
  }
}
