package dev.azar.kernel;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.azar.kernel.internal.SearchSettings;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Finds bots by name, and turns their skill up and down.
 *
 * <pre>{@code
 * Bot<ChessState, Move> club = Bots.withMistakes(Bots.named(chess, "search:20000"), 5);
 * }</pre>
 */
public final class Bots {
  private static final Rng.Label MISTAKE = Rng.label("kernel.mistake");

  private Bots() {}

  /**
   * The game's own bots, and then {@code random} and its {@link Game#treeSearch}, unless one of its
   * own has that name.
   */
  public static <V, A> ImmutableMap<String, Bot<V, A>> of(Game<?, ?, A, ?, V> game) {
    ImmutableMap<String, Bot<V, A>> own = game.bots();
    ImmutableMap.Builder<String, Bot<V, A>> all = ImmutableMap.builder();
    all.putAll(own);
    if (!own.containsKey("random")) {
      all.put("random", Bot.random());
    }
    if (!own.containsKey(Mcts.NAME)) {
      all.put(Mcts.NAME, game.treeSearch());
    }
    return all.buildOrThrow();
  }

  /**
   * The bot called {@code NAME}, or the {@link SearchingBot} called {@code NAME:N} with a budget of
   * {@code N}. A name that the game itself lists wins, even with a colon in it.
   *
   * @throws IllegalArgumentException with a sentence for the user, if there is no such bot
   */
  public static <V, A> Bot<V, A> named(Game<?, ?, A, ?, V> game, String name) {
    Bot<V, A> own = game.bots().get(name);
    return own != null ? own : among(of(game), name);
  }

  /**
   * The same, but it also refuses {@code mcts} now if the game has no {@link Game#imagine}, which
   * would otherwise come to light at the bot's first decision.
   */
  public static <U, V, A> Bot<V, A> named(Game<U, ?, A, ?, V> game, U setup, String name) {
    Bot<V, A> bot = named(game, name);
    if (bot instanceof Mcts && !imagines(game, setup)) {
      throw SearchSettings.cannotImagine(game);
    }
    return bot;
  }

  /** Whether the game imagines a state from the first view of a match with this setup. */
  static <U, S> boolean imagines(Game<U, S, ?, ?, ?> game, U setup) {
    return imaginesFrom(game, game.start(setup, Rng.of(0)));
  }

  /**
   * The same bot, but for this share of its decisions, which it makes at random. Its other choices
   * do not change.
   *
   * @param percent from 0 to 100
   */
  public static <V, A> Bot<V, A> withMistakes(Bot<V, A> bot, int percent) {
    checkArgument(
        percent >= 0 && percent <= 100, "mistakes must be from 0 to 100, but were %s", percent);
    return percent == 0 ? bot : wrapped(bot, sound -> new Erring<>(sound, percent));
  }

  /**
   * Wraps a bot in another, such as one for a larger game. If the inner bot searches, the result
   * does too, and hands its budget on.
   */
  public static <V, A, W, B> Bot<W, B> wrapped(
      Bot<V, A> inner, Function<Bot<V, A>, Bot<W, B>> wrapper) {
    Bot<W, B> outer = wrapper.apply(inner);
    return inner instanceof SearchingBot<V, A> searching
        ? new Wrapped<>(searching, wrapper, outer)
        : outer;
  }

  private static <S, V> boolean imaginesFrom(Game<?, S, ?, ?, V> game, S state) {
    Seat seat = game.rules().turn(state) instanceof Turn.ToAct t ? t.seats().get(0) : Seat.FIRST;
    return game.imagine(game.rules().view(state, seat), Rng.of(0)).isPresent();
  }

  private static <V, A> Bot<V, A> among(Map<String, Bot<V, A>> bots, String name) {
    int colon = name.lastIndexOf(':');
    String bare = colon < 0 ? name : name.substring(0, colon);
    Bot<V, A> bot = bots.get(bare);
    if (bot == null) {
      throw new IllegalArgumentException(
          ("there is no bot \"" + bare + "\" among " + String.join(", ", bots.keySet()) + ".")
              + Names.didYouMean(bare, bots.keySet()));
    }
    if (colon < 0) {
      return bot;
    }
    if (!(bot instanceof SearchingBot<V, A> searching)) {
      Set<String> others = Maps.filterValues(bots, each -> each instanceof SearchingBot).keySet();
      throw new IllegalArgumentException(
          ("\"" + name + "\" has a budget, but " + bare + " does not search. Write " + bare)
              + (others.isEmpty() ? "." : ", or give it to " + String.join(" or ", others) + "."));
    }
    Integer budget = Ints.tryParse(name.substring(colon + 1));
    if (budget == null || budget < 1 || budget > searching.largestBudget()) {
      throw new IllegalArgumentException(
          ("the budget in \"" + name + "\" must be a whole number from 1 to ")
              + (searching.largestBudget() + ", as in " + bare + ":" + searching.budget() + "."));
    }
    return searching.withBudget(budget);
  }

  private record Erring<V, A>(Bot<V, A> sound, int percent) implements Bot<V, A> {
    @Override
    public A choose(V view, List<A> legal, Rng rng) {
      Draws draws = rng.fork(MISTAKE).draws();
      return draws.percent(percent) ? draws.pick(legal) : sound.choose(view, legal, rng);
    }
  }

  private record Wrapped<V, A, W, B>(
      SearchingBot<V, A> inner, Function<Bot<V, A>, Bot<W, B>> wrapper, Bot<W, B> outer)
      implements SearchingBot<W, B> {
    @Override
    public B choose(W view, List<B> legal, Rng rng) {
      return outer.choose(view, legal, rng);
    }

    @Override
    public int budget() {
      return inner.budget();
    }

    @Override
    public int largestBudget() {
      return inner.largestBudget();
    }

    @Override
    public SearchingBot<W, B> withBudget(int budget) {
      SearchingBot<V, A> changed = inner.withBudget(budget);
      return new Wrapped<>(changed, wrapper, wrapper.apply(changed));
    }
  }
}
