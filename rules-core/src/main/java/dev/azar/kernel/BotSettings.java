package dev.azar.kernel;

import java.util.Optional;

/**
 * A bot by its name, and how to turn its skill, for {@link Match#suggest(Seat, BotSettings)}.
 *
 * <pre>{@code
 * String action = match.suggest(seat, BotSettings.of("search").withMistakes(10));
 * }</pre>
 *
 * @param name as {@link Bots#named} reads it
 * @param budgetPercent from 1 to 10,000: how much of its budget a {@link SearchingBot} spends
 * @param mistakes from 0 to 100: the percentage of its decisions that it makes at random
 * @param taste what a {@link Mcts} wants; empty to leave it as the game has it
 */
public record BotSettings(String name, int budgetPercent, int mistakes, Optional<Taste> taste) {
  /** Checks the ranges. */
  public BotSettings {
    new Faults()
        .range("budgetPercent", budgetPercent, 1, 10_000)
        .range("mistakes", mistakes, 0, 100)
        .throwIfAny();
  }

  /** The bot as it is. */
  public static BotSettings of(String name) {
    return new BotSettings(name, 100, 0, Optional.empty());
  }

  /** The same, with this percentage of mistakes. */
  public BotSettings withMistakes(int percent) {
    return new BotSettings(name, budgetPercent, percent, taste);
  }

  /** The game's bot with these settings. It throws as {@link Bots#named} does. */
  public <V, A> Bot<V, A> in(Game<?, ?, A, ?, V> game) {
    Bot<V, A> bot = Bots.named(game, name);
    if (taste.isPresent() && bot instanceof Mcts<?, A, V> search) {
      bot = search.withTaste(taste.get());
    }
    if (budgetPercent != 100 && bot instanceof SearchingBot<V, A> search) {
      long budget = (long) search.budget() * budgetPercent / 100;
      bot = search.withBudget((int) Math.max(1, Math.min(budget, search.largestBudget())));
    }
    return Bots.withMistakes(bot, mistakes);
  }
}
