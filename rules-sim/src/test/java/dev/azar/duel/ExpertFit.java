package dev.azar.duel;

import com.google.common.primitives.ImmutableIntArray;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Lab;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Result;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Fits the weights of {@code expert} with the lab: {@code ExpertFit PACK ROUNDS TRIALS}. A trial
 * nudges every weight up or down at random, and plays one deal with that nudge and with its
 * opposite. Each weight's metric is then its slope, which the next round climbs.
 */
public final class ExpertFit implements Scenario<DuelPack, ExpertFit.Options> {
  public record Options() {}

  private static final ExpertWeight[] WEIGHTS = ExpertWeight.values();

  /** The score of a win. A lead in life points adds up to a tenth, so lost duels teach too. */
  private static final int WIN = 1000;

  private final double[] values = ExpertWeight.fitted().stream().asDoubleStream().toArray();
  private volatile int round;

  public static void main(String[] args) {
    ExpertFit fit = new ExpertFit();
    Job job = new Job.Builder().scenario(fit.name()).pack(PackChoice.of(args[0])).build();
    Experiment experiment = Experiment.prepare(fit, job, System.err::println);
    int rounds = Integer.parseInt(args[1]);
    try (Lab lab = Lab.onThreads(1)) {
      for (int round = 0; round < rounds; round++) {
        fit.round = round;
        Result result = lab.run(experiment, Budget.of(Long.parseLong(args[2])), done -> {});
        double pace = 60.0 * (1 - 0.8 * fit.round / rounds) / WIN;
        for (int i = 0; i < WEIGHTS.length; i++) {
          double slope = result.metric("slope" + i).value();
          fit.values[i] += fit.nudge(i) * Math.max(-1, Math.min(1, pace * slope));
        }
        System.err.println(fit.round + ": " + Math.round(result.metric("score").value()));
      }
    }
    for (int i = 0; i < WEIGHTS.length; i++) {
      System.out.println(WEIGHTS[i] + "(" + Math.round(fit.values[i]) + ")");
    }
  }

  @Override
  public String name() {
    return "expert-fit";
  }

  @Override
  public String summary() {
    return "How each weight of the expert moves its wins.";
  }

  @Override
  public PackType<DuelPack> packType() {
    return new DuelPackType();
  }

  @Override
  public Class<Options> options() {
    return Options.class;
  }

  @Override
  public Trial prepare(DuelPack pack, Options options, Plan plan) {
    DuelGame game = new DuelGame(pack);
    Catalog catalog = pack.catalog();
    ExpertBot expert = new ExpertBot(catalog);
    Metric score = plan.mean("score", "Score");
    List<Metric> slopes =
        IntStream.range(0, WEIGHTS.length)
            .mapToObj(i -> plan.mean("slope" + i, WEIGHTS[i].name()))
            .toList();
    return (number, trial, out) -> {
      Rng seed = trial.fork(round);
      Draws draws = seed.fork(0).draws();
      List<Integer> deck = deck(catalog, seed.fork(1), number % 3 == 0);
      Duel start = game.start(DuelSetup.against(draws.pick(catalog.rivals()).id(), deck), seed);
      int[] signs = IntStream.range(0, WEIGHTS.length).map(i -> 2 * draws.below(2) - 1).toArray();
      int up = score(game, start, expert.withWeights(nudged(signs, 1)));
      int down = score(game, start, expert.withWeights(nudged(signs, -1)));
      out.record(score, (up + down) / 2);
      for (int i = 0; i < signs.length; i++) {
        out.record(slopes.get(i), (long) signs[i] * (up - down));
      }
    };
  }

  /** A starter deck, or one in which cards from the rivals' drops have replaced the weakest. */
  private static List<Integer> deck(Catalog catalog, Rng seed, boolean farmed) {
    Decks decks = new Decks(catalog);
    List<Integer> deck = new ArrayList<>(decks.starter(seed));
    if (farmed) {
      Draws draws = seed.fork(0).draws();
      deck.sort(
          Comparator.comparingInt(
              card ->
                  catalog.facts.isMonster(card) ? catalog.facts.attack(card) : Integer.MAX_VALUE));
      for (int place = draws.below(deck.size()); place >= 0; place--) {
        DropTable table = draws.percent(25) ? DropTable.TEC : DropTable.POW;
        int card = catalog.drops(draws.pick(catalog.rivals()).id(), table).draw(draws);
        if (Collections.frequency(deck, card) < decks.mostCopies(card)) {
          deck.set(place, card);
        }
      }
    }
    return deck;
  }

  private static int score(DuelGame game, Duel start, Duelist bot) {
    Duel end = Duelist.playOut(game.rules(), start, bot, game.rival());
    int lead = end.first().field().life() - end.second().field().life();
    return (end.finish().orElseThrow().winner().equals(Seat.FIRST) ? WIN : 0)
        + WIN / 10 * lead / game.rules().catalog().limits().life();
  }

  private ImmutableIntArray nudged(int[] signs, int way) {
    int[] weights = new int[signs.length];
    Arrays.setAll(weights, i -> (int) Math.round(values[i] + way * signs[i] * nudge(i)));
    return ImmutableIntArray.copyOf(weights);
  }

  private double nudge(int weight) {
    String name = WEIGHTS[weight].name();
    return Math.abs(values[weight]) / 5
        + (name.endsWith("_RATE") || name.contains("SHORT") ? 3 : 25);
  }
}
