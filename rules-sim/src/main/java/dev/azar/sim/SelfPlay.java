package dev.azar.sim;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.azar.data.GamePlugin;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Game;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The scenario that any game gets by registering: its default bots play it. */
record SelfPlay<P, O, U>(GamePlugin<P, O, U> plugin) implements Scenario<P, O> {
  private static final Rng.Label SETUP = Rng.label("sim.setup");
  private static final int MAX_STEPS = 10_000;

  @Override
  public String name() {
    return plugin.name();
  }

  @Override
  public String summary() {
    return "The default bots play " + name() + ".";
  }

  @Override
  public PackType<P> packType() {
    return plugin.packType();
  }

  @Override
  public Class<O> options() {
    return plugin.options();
  }

  @Override
  public long defaultTrials() {
    return 2_000;
  }

  @Override
  public Trial prepare(P pack, O options, Plan plan) {
    return trial(plugin.game(pack), rng -> plugin.setup(pack, options, rng), plan);
  }

  private static <U, S, A, E, V> Trial trial(
      Game<U, S, A, E, V> game, Function<Rng, U> setups, Plan plan) {
    ImmutableList<Seat> seats = Seat.upTo(game.seats(setups.apply(Rng.of(0))));
    List<Metric> wins =
        seats.stream().map(seat -> plan.rate("win." + seat, "Seat " + seat + " wins")).toList();
    Metric nobody = plan.rate("no-winner", "Nobody wins");
    Metric unfinished = plan.rate("unfinished", "Unfinished after " + MAX_STEPS + " steps");
    Metric steps = plan.mean("steps", "Steps in a match");
    return (number, seed, out) -> {
      U setup = setups.apply(seed.fork(SETUP));
      List<Bot<V, A>> bots =
          Seat.upTo(game.seats(setup)).stream()
              .map(seat -> requireNonNull(game.bots().get(game.defaultBot(setup, seat))))
              .toList();
      out.record(steps, 0);
      S end =
          out.play(
              game, setup, seed, bots, MAX_STEPS, (seat, action, step) -> out.record(steps, 1));
      Optional<Outcome> outcome =
          game.rules().turn(end) instanceof Turn.Over over
              ? Optional.of(over.outcome())
              : Optional.empty();
      seats.forEach(
          seat ->
              out.record(
                  wins.get(seat.number()), outcome.filter(how -> how.wonBy(seat)).isPresent()));
      out.record(nobody, outcome.filter(how -> how.winners().isEmpty()).isPresent());
      out.record(unfinished, outcome.isEmpty());
      if (outcome.isEmpty()) {
        out.capped(steps, nobody);
        wins.forEach(out::capped);
      }
    };
  }
}
