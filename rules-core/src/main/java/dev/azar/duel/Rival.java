package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import java.util.List;
import java.util.Optional;

/**
 * A row of {@code rivals.csv}: a rival, and the personality that steers the rival program.
 *
 * @param window how many cards it plays from: its hand, and then the top of its deck
 * @param lowLp under this many life points it improves what it has, when ahead
 * @param lowDeck at or below this many cards in its deck, its combinations have depth 1
 * @param comboDepth the most steps in its best combination
 * @param improveDepth the most cards that it adds to improve a field monster
 * @param spellPercent its chance, when ahead, of clearing the player's back row
 * @param blindAttackPercent its chance of attacking a monster that it cannot see
 * @param homeCard a terrain card that it plays whenever the terrain is another
 * @param planOddsDominant the weights of plans A, B and C when even its weakest monster matches the
 *     player's best, such as {@code 40|30|30}
 * @param planOddsOtherwise the same when it is merely ahead
 * @param patientDeck with this many cards in its deck or more, it saves its magic when behind
 * @param copiesDeck whether it plays a copy of the player's deck, and so needs no deck table
 * @param aliases other names that find it, which are never shown
 */
public record Rival(
    int id,
    String name,
    @Default("5") int window,
    int lowLp,
    int lowDeck,
    int comboDepth,
    int improveDepth,
    int spellPercent,
    int blindAttackPercent,
    @Default("false") boolean seesFaceDown,
    Optional<String> homeCard,
    ImmutableList<Integer> planOddsDominant,
    ImmutableList<Integer> planOddsOtherwise,
    @Default("33") int patientDeck,
    @Default("false") boolean copiesDeck,
    ImmutableList<String> aliases) {
  static final int LAST_ID = 999;
  static final int WIDEST_WINDOW = 25;

  /** Checks the row by itself. */
  public Rival {
    String odds = "needs three weights from 0 to 10000, not all 0, such as 40|30|30.";
    new Faults()
        .range("id", id, 1, LAST_ID)
        .range("window", window, 1, WIDEST_WINDOW)
        .range("lowLp", lowLp, 0, DuelLimits.MOST_LIFE)
        .range("lowDeck", lowDeck, 0, 200)
        .range("comboDepth", comboDepth, 0, 4)
        .range("improveDepth", improveDepth, 0, 4)
        .range("spellPercent", spellPercent, 0, 100)
        .range("blindAttackPercent", blindAttackPercent, 0, 100)
        .range("patientDeck", patientDeck, 0, 200)
        .check(areOdds(planOddsDominant), "planOddsDominant", odds)
        .check(areOdds(planOddsOtherwise), "planOddsOtherwise", odds)
        .throwIfAny();
  }

  /** A rival with no aliases. */
  public Rival(
      int id,
      String name,
      int window,
      int lowLp,
      int lowDeck,
      int comboDepth,
      int improveDepth,
      int spellPercent,
      int blindAttackPercent,
      boolean seesFaceDown,
      Optional<String> homeCard,
      ImmutableList<Integer> planOddsDominant,
      ImmutableList<Integer> planOddsOtherwise,
      int patientDeck,
      boolean copiesDeck) {
    this(
        id,
        name,
        window,
        lowLp,
        lowDeck,
        comboDepth,
        improveDepth,
        spellPercent,
        blindAttackPercent,
        seesFaceDown,
        homeCard,
        planOddsDominant,
        planOddsOtherwise,
        patientDeck,
        copiesDeck,
        ImmutableList.of());
  }

  /** Its number and name, such as {@code 17 Kaiba}. */
  public String label() {
    return id + " " + name;
  }

  private static boolean areOdds(List<Integer> weights) {
    return weights.size() == 3
        && weights.stream().allMatch(weight -> weight >= 0 && weight <= 10_000)
        && weights.stream().anyMatch(weight -> weight > 0);
  }
}
