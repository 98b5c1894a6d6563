package dev.azar.sim.search;

import dev.azar.kernel.Bot;
import dev.azar.kernel.Game;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import java.util.List;
import java.util.Optional;

/** What the test games share. Their setup is the number of seats, and they have no events. */
public abstract class SmallGame<S, V>
    implements Game<Integer, S, Integer, String, V>, Rules<S, Integer, String, V> {
  abstract S after(S state, Seat seat, int action);

  /** Plays a match with one bot for each seat, and returns its last state. */
  S play(long seed, List<Bot<V, Integer>> bots) {
    Rng rng = Rng.of(seed);
    return Playout.run(this, start(bots.size(), rng), rng, bots, 1_000, Playout.unwatched());
  }

  @Override
  public Step<S, String> step(S state, Seat seat, Integer action) {
    return Step.accepted(after(state, seat, action), List.of());
  }

  @Override
  public Rules<S, Integer, String, V> rules() {
    return this;
  }

  @Override
  public RulesId id() {
    return new RulesId("small", 1);
  }

  @Override
  public int seats(Integer seats) {
    return seats;
  }

  @Override
  public S withOtherSecrets(S state, Seat seat, Rng rng) {
    return state;
  }

  @Override
  public Optional<String> shown(String event, Seat seat) {
    return Optional.of(event);
  }
}
