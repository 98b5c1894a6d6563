package dev.azar.fishing;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Rng;
import java.util.function.LongConsumer;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongBiFunction;

/**
 * A bot for the dial. It presses once in every pass, as well as its skill allows.
 *
 * <pre>{@code
 * Hand hand = Hand.withTiming(80);
 * double chance = hand.outlook(difficulty).landed();
 * Dial end = hand.fight(Dial.start(difficulty, 0), rng, atMillis -> {});
 * }</pre>
 */
public final class Hand {
  private static final DialRules RULES = new DialRules();

  /** How late a press comes, in milliseconds. */
  private final ToLongBiFunction<Difficulty, Draws> error;

  private final ToDoubleFunction<Difficulty> hitChance;

  private Hand(ToLongBiFunction<Difficulty, Draws> error, ToDoubleFunction<Difficulty> hitChance) {
    this.error = error;
    this.hitChance = hitChance;
  }

  /** Hits with this chance, to the nearest millionth, whatever the difficulty. */
  public static Hand hitting(double hit) {
    new Faults()
        .check(hit >= 0 && hit <= 1, "hit", "must be from 0 to 1, such as 0.55, but is %s.", hit)
        .throwIfAny();
    int ppm = (int) Math.round(hit * Draws.MILLION);
    return new Hand(
        (difficulty, draws) -> draws.ppm(ppm) ? 0 : difficulty.leewayMillis() + 1,
        difficulty -> ppm / (double) Draws.MILLION);
  }

  /**
   * Aims at the middle of the target as a person does: with a normal error of this standard
   * deviation.
   */
  public static Hand withTiming(int millis) {
    new Faults().range("timing", millis, 0, 60_000).throwIfAny();
    return new Hand(
        (difficulty, draws) -> Math.round(millis * NormalLaw.draw(draws)),
        difficulty -> NormalLaw.within((difficulty.leewayMillis() + 0.5) / millis));
  }

  /** The exact chance that one of its presses hits. */
  public double hitChance(Difficulty difficulty) {
    return hitChance.applyAsDouble(difficulty);
  }

  /** The exact outlook of its fight. */
  public Tug.Outlook outlook(Difficulty difficulty) {
    return difficulty.tug().outlook(hitChance(difficulty));
  }

  /**
   * Fights to the end through {@link DialRules#step}, and returns the last state. The next pass to
   * score must not have begun.
   *
   * @param presses told the time of each
   */
  public Dial fight(Dial start, Rng rng, LongConsumer presses) {
    Draws draws = rng.draws();
    Dial dial = start;
    while (dial.landing() == Landing.OPEN) {
      long at = nextPressMillis(dial, draws);
      presses.accept(at);
      dial = RULES.step(dial, DialCommand.PRESS, at).orThrow().state();
    }
    return dial;
  }

  /** When it presses in the next pass to score. */
  public long nextPressMillis(Dial dial, Draws draws) {
    Difficulty difficulty = dial.difficulty();
    long aimed =
        dial.startMillis()
            + difficulty.middleMillis(dial.passes())
            + error.applyAsLong(difficulty, draws);
    // A wild press stays in its own pass, so that passes are independent, as the chain assumes.
    return Math.max(dial.opensMillis(), Math.min(aimed, dial.closesMillis() - 1));
  }
}
