package dev.azar.kernel;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.kernel.internal.SearchSettings;
import dev.azar.kernel.internal.TreeSearch;
import java.util.List;
import java.util.Optional;

/**
 * Information-set Monte Carlo tree search: a player for any game that has {@link Game#imagine}.
 *
 * <pre>{@code
 * Bot<View, Action> strong = Mcts.of(game).withPlayoutBot(greedy).withBudget(5_000);
 * }</pre>
 *
 * <p>Each simulation imagines a state from the view and plays it on. Every seat in it learns from
 * its own views alone, so views must compare by value, as records do. Where seats choose at once,
 * their views must differ, or it cannot tell whose side it is on. An instance is immutable and safe
 * to share, and the same view and generator give the same action on every JVM.
 *
 * @param <S> the state
 * @param <A> an action
 * @param <V> a view
 */
public final class Mcts<S, A, V> implements SearchingBot<V, A> {
  /** The name under which {@link Bots#named} finds a game's {@link Game#treeSearch}. */
  public static final String NAME = "mcts";

  private static final int SIMULATIONS = 1_000;
  private static final int PLAYOUT_STEPS = 1_000;

  /** A guess at what an unfinished state is worth. */
  @FunctionalInterface
  public interface Value<S> {
    /**
     * The seat's likely {@link Game#finalScore} or, in a game without scores, its chance of winning
     * from 0 to 1. Use {@link StrictMath}, since {@link Math#exp} and its kin differ between JVMs.
     */
    double of(S state, Seat seat);
  }

  private final SearchSettings<S, A, V> settings;
  private final int simulations;
  private final Taste taste;

  private Mcts(SearchSettings<S, A, V> settings, int simulations, Taste taste) {
    this.settings = settings;
    this.simulations = simulations;
    this.taste = taste;
  }

  /**
   * The plain search: 1,000 simulations with random playouts. One that has not ended after 1,000
   * steps counts as midway between the best result and the worst.
   */
  public static <S, A, V> Mcts<S, A, V> of(Game<?, S, A, ?, V> game) {
    return new Mcts<>(
        new SearchSettings<>(game, Optional.empty(), PLAYOUT_STEPS, Optional.empty()),
        SIMULATIONS,
        Taste.NEUTRAL);
  }

  /** The same search, with this bot playing every seat where the tree ends. It should be quick. */
  public Mcts<S, A, V> withPlayoutBot(Bot<V, A> bot) {
    return new Mcts<>(
        new SearchSettings<>(
            settings.game(), Optional.of(bot), settings.playoutSteps(), settings.value()),
        simulations,
        taste);
  }

  /** The same search, stopping each playout after 0 or more steps and valuing the state there. */
  public Mcts<S, A, V> withValue(int playoutSteps, Value<S> value) {
    checkArgument(playoutSteps >= 0, "the steps must be 0 or more, but were %s", playoutSteps);
    return new Mcts<>(
        new SearchSettings<>(
            settings.game(), settings.playoutBot(), playoutSteps, Optional.of(value)),
        simulations,
        taste);
  }

  /** The same search, with another taste for risk and for scores. */
  public Mcts<S, A, V> withTaste(Taste wanted) {
    return new Mcts<>(settings, simulations, wanted);
  }

  /** The simulations in a decision. */
  @Override
  public int budget() {
    return simulations;
  }

  @Override
  public Mcts<S, A, V> withBudget(int budget) {
    checkArgument(
        budget >= 1 && budget <= largestBudget(),
        "the budget must be from 1 to %s, but was %s",
        largestBudget(),
        budget);
    return new Mcts<>(settings, budget, taste);
  }

  /** Throws {@link IllegalArgumentException} if the game imagines no state from this view. */
  @Override
  public A choose(V view, List<A> legal, Rng rng) {
    return legal.size() == 1
        ? legal.get(0)
        : new TreeSearch<>(settings, taste, view, legal, rng).bestAfter(simulations);
  }
}
