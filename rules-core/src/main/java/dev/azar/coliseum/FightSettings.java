package dev.azar.coliseum;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Faults;
import org.immutables.value.Value;

/** The numbers of a fight. A creature's <em>size</em> is its level plus {@link #levelOffset}. */
@Value.Immutable
public interface FightSettings {
  /** The highest level. */
  int maxLevel();

  /** What is added to a level to give a size. */
  int levelOffset();

  /** Maximum HP is base HP × size / this. */
  int hpDivisor();

  /** Damage is power × attack × size / (defence × this), before the type chart and the roll. */
  int damageDivisor();

  /** The lowest damage roll, in percent; the highest is 100. */
  int lowestRoll();

  /** Damage in percent against a type that the move is strong against. */
  int strongPercent();

  /** Damage in percent against a type that the move is weak against. */
  int weakPercent();

  /** The levels at which a species learns its first move, its second, and so on. */
  ImmutableList<Integer> learnLevels();

  /** How many moves a creature knows at most; a wild one knows the latest. */
  int knownMoves();

  /** The percent of its maximum HP that poison takes each turn. */
  int poisonPercent();

  /** The chance in a hundred that a sleeper wakes when it is to move. */
  int wakePercent();

  /** The chance in a hundred that paralysis stops a move. */
  int paralysisPercent();

  /** A paralysed creature's speed, in percent. */
  int paralysedSpeedPercent();

  /** The power of the last resort, which has no type and never fails. */
  int lastResortPower();

  /** The percent of its maximum HP that the last resort costs its user. */
  int lastResortCostPercent();

  /** The turn from which only the last resort is left, so that switching cannot go on for ever. */
  int lastResortFromTurn();

  /** Checks the settings as they are built. */
  @Value.Check
  default void check() {
    new Faults()
        .range("maxLevel", maxLevel(), 1, 1000)
        .range("levelOffset", levelOffset(), 0, 1000)
        .range("hpDivisor", hpDivisor(), 1, 1000)
        .range("damageDivisor", damageDivisor(), 1, 10_000)
        .range("lowestRoll", lowestRoll(), 1, 100)
        .range("strongPercent", strongPercent(), 100, 1000)
        .range("weakPercent", weakPercent(), 1, 100)
        .range("knownMoves", knownMoves(), 1, 16)
        .range("poisonPercent", poisonPercent(), 1, 100)
        .range("wakePercent", wakePercent(), 0, 100)
        .range("paralysisPercent", paralysisPercent(), 0, 100)
        .range("paralysedSpeedPercent", paralysedSpeedPercent(), 0, 100)
        .range("lastResortPower", lastResortPower(), 1, 1000)
        .range("lastResortCostPercent", lastResortCostPercent(), 1, 100)
        .range("lastResortFromTurn", lastResortFromTurn(), 1, 1000)
        .check(
            !learnLevels().isEmpty()
                && learnLevels().get(0) == 1
                && Comparators.isInOrder(learnLevels(), Integer::compare),
            "learnLevels",
            "must start at 1 and never fall, so that every creature knows a move.")
        .throwIfAny();
  }

  /** Builds the settings; {@code from(settings)} starts from others. */
  final class Builder extends ImmutableFightSettings.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
