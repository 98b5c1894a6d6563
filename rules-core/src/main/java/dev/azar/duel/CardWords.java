package dev.azar.duel;

import dev.azar.kernel.Names;
import dev.azar.kernel.Words;
import java.util.stream.Collectors;

/** Cards in the reader's language. The sentences are in {@code azar/texts/duel.csv}. */
record CardWords(Catalog catalog, Words words) {
  String name(int card) {
    return words.text(catalog.card(card).name());
  }

  String terrain(int terrain) {
    return terrain == Terrain.NONE
        ? words.say("duel.no-terrain")
        : words.text(catalog.terrainName(terrain));
  }

  String described(int card) {
    return name(card) + " (" + describe(catalog.card(card)) + ")";
  }

  String describe(Card card) {
    if (card.effect().isEmpty()) {
      return words.say(
          "duel.card.monster",
          "type",
          words.text(card.type().orElseThrow()),
          "stats",
          card.attack() + "/" + card.defense(),
          "stars",
          card.stars().stream()
              .map(words::text)
              .reduce((one, other) -> words.say("duel.card.stars", "one", one, "other", other))
              .orElse(""));
    }
    return words.say(
        "duel.card." + Names.of(card.kind()), "effect", effect(card, card.effect().get()));
  }

  private String effect(Card card, CardEffect effect) {
    String key = "duel.effect." + Names.of(effect.getClass());
    if (effect instanceof CardEffect.Ritual) {
      Recipes.NumberedRitual recipe = catalog.recipes.ritual(card.id());
      return recipe.materials().stream().mapToObj(this::name).collect(Collectors.joining(" + "))
          + " = "
          + name(recipe.result());
    } else if (effect instanceof CardEffect.Equip equip) {
      return words.say(key, "amount", equip.amount());
    } else if (effect instanceof CardEffect.Heal heal) {
      return words.say(key, "amount", heal.amount());
    } else if (effect instanceof CardEffect.Burn burn) {
      return words.say(key, "amount", burn.amount());
    } else if (effect instanceof CardEffect.Curse curse) {
      return words.say(key, "amount", curse.amount());
    } else if (effect instanceof CardEffect.Swords swords) {
      return words.say(key, "turns", swords.amount() - 1);
    } else if (effect instanceof CardEffect.ChangeTerrain) {
      return words.say(key, "terrain", terrain(catalog.facts.terrainOf(card.id())));
    } else if (effect instanceof CardEffect.Snare snare && snare.attack().isPresent()) {
      return words.say(key + ".up-to", "attack", snare.attack().getAsInt());
    } else if (effect instanceof CardEffect.Destroy destroy) {
      return words.say(
          key + (destroy.type().isPresent() ? ".type" : "") + (destroy.attack() > 0 ? ".from" : ""),
          "type",
          destroy.type().map(words::text).orElse(""),
          "attack",
          destroy.attack());
    }
    return words.say(key);
  }
}
