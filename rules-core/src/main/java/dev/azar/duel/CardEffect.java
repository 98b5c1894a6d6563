package dev.azar.duel;

import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a card that is no monster does. In {@code cards.csv} the column {@code effect.kind} holds a
 * member's hyphenated name, such as {@code clear-back-row}, and {@code effect.amount} and the like
 * hold its components. Magic takes no target and reaches face-down monsters too.
 */
public sealed interface CardEffect {
  /** The kind of card that has this effect. */
  default CardKind cardKind() {
    if (this instanceof Equip) {
      return CardKind.EQUIP;
    }
    if (this instanceof Ritual) {
      return CardKind.RITUAL;
    }
    boolean trap =
        this instanceof Snare
            || this instanceof Decoy
            || this instanceof ReflectBurn
            || this instanceof ReverseHeal
            || this instanceof ReverseEquip;
    return trap ? CardKind.TRAP : CardKind.MAGIC;
  }

  /** Magic: the caster gains life points. */
  record Heal(int amount) implements CardEffect {
    /** Checks the amount. */
    public Heal {
      checkAmount(amount, DuelLimits.MOST_LIFE);
    }
  }

  /** Magic: the opponent loses life points. */
  record Burn(int amount) implements CardEffect {
    /** Checks the amount. */
    public Burn {
      checkAmount(amount, DuelLimits.MOST_LIFE);
    }
  }

  /**
   * Magic: destroys the opposing monsters that have this type, if one is given, and at least this
   * effective ATK. With neither, it destroys them all.
   */
  record Destroy(Optional<String> type, @Default("0") int attack) implements CardEffect {}

  /** Magic: clears every zone of both sides. */
  record ClearField() implements CardEffect {}

  /** Magic: clears the opposing back row. */
  record ClearBackRow() implements CardEffect {}

  /** Magic: turns all opposing defenders to attack position. */
  record ForceAttack() implements CardEffect {}

  /** Magic: each opposing monster now present loses this much ATK and DEF for good. */
  record Curse(int amount) implements CardEffect {
    /** Checks the amount, which is written without a sign. */
    public Curse {
      checkAmount(amount, DuelLimits.MOST_STAT);
    }
  }

  /** Magic: the caster's negative modifiers become 0. */
  record LiftCurses() implements CardEffect {}

  /** Magic: turns both sides' monsters face-up. */
  record Reveal() implements CardEffect {}

  /**
   * Magic: turns the opposing monsters face-up and sets that side's counter, which drops as each of
   * its turns starts. It cannot attack above 0, so 4 stops it for three turns.
   */
  record Swords(@Default("4") int amount) implements CardEffect {
    /** Checks the counter. */
    public Swords {
      checkAmount(amount, 100);
    }
  }

  /** Magic: changes the terrain to the one with this number or name. */
  record ChangeTerrain(String terrain) implements CardEffect {}

  /** An equip: a monster that it fits, by {@code equips.csv}, gains this much ATK and DEF. */
  record Equip(@Default("500") int amount) implements CardEffect {
    /** Checks the amount. */
    public Equip {
      checkAmount(amount, DuelLimits.MOST_STAT);
    }
  }

  /** A ritual, whose recipe is in {@code rituals.csv}. */
  record Ritual() implements CardEffect {}

  /** A trap: destroys an attacker of at most this effective ATK, or any if none is given. */
  record Snare(OptionalInt attack) implements CardEffect {}

  /** A trap: cancels an attack for which no snare qualifies. */
  record Decoy() implements CardEffect {}

  /** A trap: a burn hits its caster. */
  record ReflectBurn() implements CardEffect {}

  /** A trap: the caster of a heal loses that much instead. */
  record ReverseHeal() implements CardEffect {}

  /** A trap: the equips of a chain count against the monster instead. */
  record ReverseEquip() implements CardEffect {}

  private static void checkAmount(int amount, int most) {
    new Faults().range("amount", amount, 1, most).throwIfAny();
  }
}
