package dev.azar.sim;

import com.google.common.collect.ImmutableList;
import dev.azar.data.GamePlugin;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Bots;
import dev.azar.kernel.Game;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import dev.azar.sim.internal.run.LineupDraft;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/** The scenario that any game gets by registering: bots play it, by default its own choice. */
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
    U sample = setups.apply(Rng.of(0));
    ImmutableList<Seat> seats = Seat.upTo(game.seats(sample));
    seats.forEach(seat -> plan.bot(seat, "", game.defaultBot(sample, seat), game, sample));
    List<Metric> wins =
        seats.stream().map(seat -> plan.rate("win." + seat, "Seat " + seat + " wins")).toList();
    Metric nobody = plan.rate("no-winner", "Nobody wins");
    Metric unfinished = plan.rate("unfinished", "Unfinished after " + MAX_STEPS + " steps");
    Metric steps = plan.mean("steps", "Steps in a match");
    List<Metric> scores =
        keepsScore(game)
            ? seats.stream()
                .map(seat -> plan.mean("score." + seat, "Seat " + seat + "'s score"))
                .toList()
            : List.of();
    Optional<Metric> lead = plan.lead();
    LineupDraft lineup = plan.lineup();
    return (number, seed, out) -> {
      U setup = setups.apply(seed.fork(SETUP));
      // The default bots, and even the number of seats, may differ from one setup to the next.
      List<Bot<V, A>> bots =
          Seat.upTo(game.seats(setup)).stream()
              .map(seat -> lineup.askedFor(seat).orElseGet(() -> game.defaultBot(setup, seat)))
              .map(name -> Bots.withMistakes(Bots.named(game, name), lineup.mistakes()))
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
      lead.ifPresent(metric -> out.record(metric, outcome.map(SelfPlay::leadIn).orElse(0)));
      if (outcome.isEmpty()) {
        out.capped(steps, nobody);
        wins.forEach(out::capped);
        lead.ifPresent(out::capped);
      } else {
        for (Seat seat : Seat.upTo(Math.min(scores.size(), bots.size()))) {
          game.finalScore(end, seat)
              .ifPresent(score -> out.record(scores.get(seat.number()), score));
        }
      }
    };
  }

  private static int leadIn(Outcome outcome) {
    return Boolean.compare(outcome.wonBy(Seat.FIRST), outcome.wonBy(new Seat(1)));
  }

  /**
   * Only a finished match need have a score, so this asks whether the game has written the method.
   * One that has not gains no metric, and its old checkpoints still fit.
   */
  private static boolean keepsScore(Game<?, ?, ?, ?, ?> game) {
    return Arrays.stream(game.getClass().getMethods())
        .anyMatch(
            method ->
                method.getName().equals("finalScore")
                    && method.getReturnType() == OptionalLong.class
                    && method.getDeclaringClass() != Game.class);
  }
}
