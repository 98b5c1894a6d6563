package dev.azar.data.testkit;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Game;
import dev.azar.kernel.Played;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/**
 * Arbitraries for a game's own properties.
 *
 * <pre>{@code
 * GameArbitraries.states(new ChessGame(), Arbitraries.just(ChessSetup.STANDARD), 80)
 * }</pre>
 *
 * <p>States are reached by playing, so each is one that a match can hold, shrunk or not.
 */
public final class GameArbitraries {
  private GameArbitraries() {}

  /** Seeds, uniform over all 64 bits. They shrink towards 0. */
  public static Arbitrary<Rng> seeds() {
    return Arbitraries.longs()
        .withDistribution(RandomDistribution.uniform())
        .withoutEdgeCases()
        .map(Rng::of);
  }

  /** The states of {@link #reached}. */
  public static <U, S> Arbitrary<S> states(
      Game<U, S, ?, ?, ?> game, Arbitrary<U> setups, int maxSteps) {
    return reached(game, setups, maxSteps).map(Reached::state);
  }

  /**
   * Matches after 0 to {@code maxSteps} random legal actions, or at their end if that comes first.
   * They shrink towards fewer actions, and towards those that are listed first.
   */
  public static <U, S> Arbitrary<Reached<U, S>> reached(
      Game<U, S, ?, ?, ?> game, Arbitrary<U> setups, int maxSteps) {
    return Combinators.combine(setups, seeds(), Choices.upTo(maxSteps))
        .as((setup, seed, picks) -> play(game, setup, seed, picks));
  }

  private static <U, S, A> Reached<U, S> play(
      Game<U, S, A, ?, ?> game, U setup, Rng seed, List<Integer> choices) {
    Rules<S, A, ?, ?> rules = game.rules();
    S state = game.start(setup, seed);
    ImmutableList.Builder<Played> actions = ImmutableList.builder();
    for (int choice : choices) {
      if (!(rules.turn(state) instanceof Turn.ToAct toAct)) {
        break;
      }
      int seats = toAct.seats().size();
      Seat seat = toAct.seats().get(choice % seats);
      List<A> legal = rules.legal(state, seat);
      checkState(!legal.isEmpty(), "seat %s is to act but has no legal action", seat);
      A action = legal.get(choice / seats % legal.size());
      state = rules.step(state, seat, action).orThrow().state();
      actions.add(new Played(seat, game.write(action)));
    }
    return new Reached<>(setup, seed, actions.build(), state);
  }
}
