package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Names;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A row of {@code cards.csv}. A monster has a type, two stars and no effect; any other card has
 * only an effect, which decides its {@link CardKind}.
 *
 * @param id its number, from 1 to 4095
 * @param tags further groups that fusion rules and equips may name, as they name types
 * @param password up to nine digits; leading zeros do not count
 * @param cost its price in starchips, when bought by its password
 * @param text a line of flavour
 */
public record Card(
    int id,
    String name,
    Optional<String> type,
    @Default("0") int attack,
    @Default("0") int defense,
    ImmutableList<String> stars,
    ImmutableList<String> tags,
    ImmutableList<Mark> marks,
    Optional<CardEffect> effect,
    Optional<String> password,
    @Default("0") int cost,
    Optional<String> text) {
  static final int LAST_ID = 4095;
  private static final Pattern PASSWORD = Pattern.compile("[0-9]{1,9}");

  /** What sets a card apart. */
  public enum Mark {
    /** A rival never attacks with it. */
    WALL,
    /** A rival never turns it to defence. */
    GIANT,
    /** An Exodia piece: a hand that holds every piece wins, and a player's deck has one of each. */
    PIECE
  }

  /** Checks the row by itself. */
  public Card {
    Faults faults =
        new Faults()
            .range("id", id, 1, LAST_ID)
            .range("attack", attack, 0, DuelLimits.MOST_STAT)
            .range("defense", defense, 0, DuelLimits.MOST_STAT)
            .range("cost", cost, 0, Integer.MAX_VALUE)
            .check(!Names.folded(name).isEmpty(), "name", "needs a letter or a digit.")
            .check(
                password.map(digits -> PASSWORD.matcher(digits).matches()).orElse(true),
                "password",
                "must be one to nine digits, or empty.");
    if (effect.isEmpty()) {
      faults
          .check(type.isPresent(), "type", "a card needs a type, or else an effect.kind.")
          .check(stars.size() == 2, "stars", "a monster needs two, such as Sun|Mars.");
    } else {
      faults.check(
          type.isEmpty() && stars.isEmpty() && attack == 0 && defense == 0,
          "effect",
          "a card with an effect is no monster. Empty its type, attack, defense and stars.");
    }
    faults.throwIfAny();
  }

  /** Whether it is a monster, magic, an equip, a ritual or a trap. */
  public CardKind kind() {
    return effect.map(CardEffect::cardKind).orElse(CardKind.MONSTER);
  }
}
