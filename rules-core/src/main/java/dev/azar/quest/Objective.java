package dev.azar.quest;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.fishing.Rarity;
import dev.azar.fishing.Species;
import dev.azar.kernel.AsText;
import dev.azar.kernel.Names;
import java.util.Optional;

/** One thing that a quest asks for, written as a spreadsheet's cell would have it. */
@AsText(
    "What a quest asks for, such as \"catch 3 sardine over 100 g at frostfall\", \"talk "
        + "to marta\" or \"visit frostfall\".")
public sealed interface Objective {
  /** Reads an objective; an {@link IllegalArgumentException} says what is wrong with the text. */
  static Objective parse(String text) {
    return ObjectiveText.parse(text);
  }

  /** How many times it must be done. */
  default int count() {
    return 1;
  }

  /**
   * {@code catch 3 sardine over 100 g at frostfall}.
   *
   * @param what {@code fish}, a rarity (which means that or better), or a species' id
   * @param overGrams 0 for any size
   * @param island where it counts; the quest's own island if empty
   */
  record Land(@Override int count, String what, int overGrams, Optional<String> island)
      implements Objective {
    static final String ANY = "fish";
    private static final ImmutableMap<String, Rarity> RARITIES =
        Maps.uniqueIndex(Rarity.ALL, Names::of);

    Optional<Rarity> rarity() {
      return Optional.ofNullable(RARITIES.get(what));
    }

    boolean wants(Species species) {
      return species.maxGrams() > overGrams
          && rarity()
              .map(species.rarity()::isAtLeast)
              .orElse(what.equals(ANY) || what.equals(species.id()));
    }

    @Override
    public String toString() {
      String size = overGrams % 1000 == 0 ? overGrams / 1000 + " kg" : overGrams + " g";
      return "catch "
          + count
          + " "
          + what
          + (overGrams == 0 ? "" : " over " + size)
          + island.map(id -> " at " + id).orElse("");
    }
  }

  /** {@code talk to marta}. */
  record Talk(String person) implements Objective {
    @Override
    public String toString() {
      return "talk to " + person;
    }
  }

  /** {@code visit frostfall}: arrive there after taking the quest. */
  record Visit(String island) implements Objective {
    @Override
    public String toString() {
      return "visit " + island;
    }
  }

  /**
   * {@code deliver 2 black-pearl to marta}. The treasure of the quest's island must be fished up.
   * Any other item comes with the quest, so that no quest depends on another's reward.
   */
  record Deliver(@Override int count, String item, String person) implements Objective {
    @Override
    public String toString() {
      return "deliver " + count + " " + item + " to " + person;
    }
  }
}
