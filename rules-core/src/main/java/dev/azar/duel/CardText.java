package dev.azar.duel;

import static java.util.stream.Collectors.joining;

import dev.azar.kernel.Names;
import dev.azar.kernel.Words;

/** Cards in words. */
public final class CardText {
  private final Catalog catalog;

  /** For the cards of this pack. */
  public CardText(Catalog catalog) {
    this.catalog = catalog;
  }

  /** A monster's type, ATK, DEF and stars, or what any other card is and does. */
  public String describe(Card card) {
    if (card.effect().isEmpty()) {
      return (card.type().orElseThrow() + " " + card.attack() + "/" + card.defense() + ", ")
          + String.join(" or ", card.stars());
    }
    return Names.of(card.kind()) + ": " + effect(card, card.effect().get());
  }

  /** The same in the reader's language. */
  public String describe(Card card, Words words) {
    return new CardWords(catalog, words).describe(card);
  }

  private String effect(Card card, CardEffect effect) {
    if (effect instanceof CardEffect.Equip equip) {
      return "+" + equip.amount() + " to a monster that it fits";
    }
    if (effect instanceof CardEffect.Ritual) {
      Recipes.NumberedRitual recipe = catalog.recipes.ritual(card.id());
      return recipe.materials().stream().mapToObj(this::name).collect(joining(" + "))
          + " = "
          + name(recipe.result());
    }
    return card.kind() == CardKind.TRAP ? trap(effect) : magic(card, effect);
  }

  private String magic(Card card, CardEffect effect) {
    if (effect instanceof CardEffect.Heal heal) {
      return "heals " + heal.amount();
    }
    if (effect instanceof CardEffect.Burn burn) {
      return "burns the opponent for " + burn.amount();
    }
    if (effect instanceof CardEffect.Destroy destroy) {
      return "destroys every opposing "
          + destroy.type().orElse("monster")
          + (destroy.attack() > 0 ? " with ATK " + destroy.attack() + " or more" : "");
    }
    if (effect instanceof CardEffect.Curse curse) {
      return "-" + curse.amount() + " to each opposing monster";
    }
    if (effect instanceof CardEffect.Swords swords) {
      return "reveals the opposing monsters and stops their attacks for "
          + (swords.amount() - 1)
          + " turns";
    }
    if (effect instanceof CardEffect.ChangeTerrain) {
      return "the terrain becomes " + catalog.terrainName(catalog.facts.terrainOf(card.id()));
    }
    if (effect instanceof CardEffect.ClearField) {
      return "clears every zone of both sides";
    }
    if (effect instanceof CardEffect.ClearBackRow) {
      return "clears the opposing back row";
    }
    if (effect instanceof CardEffect.ForceAttack) {
      return "turns the opposing defenders to attack position";
    }
    return effect instanceof CardEffect.LiftCurses
        ? "lifts the curses on your monsters"
        : "turns every monster face-up";
  }

  private static String trap(CardEffect effect) {
    if (effect instanceof CardEffect.Snare snare) {
      return snare.attack().isPresent()
          ? "destroys an attacker with ATK " + snare.attack().getAsInt() + " or less"
          : "destroys any attacker";
    }
    if (effect instanceof CardEffect.Decoy) {
      return "cancels an attack";
    }
    if (effect instanceof CardEffect.ReflectBurn) {
      return "turns a burn on its caster";
    }
    return effect instanceof CardEffect.ReverseHeal
        ? "turns a heal into a loss"
        : "turns equips against their monster";
  }

  private String name(int card) {
    return catalog.card(card).name();
  }
}
