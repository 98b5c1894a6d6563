package dev.azar.voyage;

import dev.azar.fishing.Catch;
import dev.azar.fishing.FishingPack;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Mutation;
import dev.azar.fishing.Rarity;
import dev.azar.kernel.Names;
import dev.azar.kernel.Words;
import dev.azar.quest.Gift;
import dev.azar.quest.Objective;

/** What the things of a voyage are called in the reader's language. */
sealed class VoyageNames permits VoyageText {
  private static final int KILO = 1000;

  final VoyageRules rules;
  final Words words;

  VoyageNames(VoyageRules rules, Words words) {
    this.rules = rules;
    this.words = words;
  }

  /** Returns what to type for a thing. Its id is English, so a translated name takes its place. */
  String typed(String id, String name) {
    String translated = words.text(name);
    return translated.equals(name) ? id : translated;
  }

  String title(String quest) {
    return words.text(rules.quests().quest(quest).orElseThrow().title());
  }

  String person(String id) {
    return words.text(rules.quests().person(id).orElseThrow().name());
  }

  String island(String id) {
    return words.text(
        pack().islands().stream()
            .filter(island -> island.id().equals(id))
            .findFirst()
            .orElseThrow()
            .name());
  }

  String rod(int rod) {
    return words.text(pack().rods().get(rod - 1).name());
  }

  String bait(int bait) {
    return words.text(pack().baits().get(bait - 1).name());
  }

  String gear(Gear gear) {
    return words.say(
        gear.boat() ? "fishing.gear.boat" : "fishing.gear",
        "rod",
        rod(gear.rod()),
        "bait",
        bait(gear.bait()));
  }

  String coins(long coins) {
    return words.say("fishing.coins", "coins", coins);
  }

  /** An item has only an id, such as {@code brass-compass}, which reads well with spaces. */
  String item(String id) {
    String translated = words.text(id);
    return translated.equals(id) ? id.replace('-', ' ') : translated;
  }

  String gift(Gift gift) {
    if (gift.what().equals(Gift.COINS)) {
      return coins(gift.count());
    }
    return counted(
        gift.count(),
        gift.bait(pack()).stream()
            .mapToObj(this::bait)
            .findFirst()
            .orElseGet(() -> item(gift.what())));
  }

  String counted(long count, String thing) {
    return words.say("fishing.counted", "count", count, "thing", thing);
  }

  String rarity(Rarity rarity) {
    return words.say("fishing.rarity." + Names.of(rarity));
  }

  String fish(Catch.Fish fish) {
    return words.say(
        fish.mutation() == Mutation.NONE
            ? "fishing.fish"
            : "fishing.fish." + Names.of(fish.mutation()),
        "species",
        species(fish.species()),
        "rarity",
        rarity(fish.rarity()),
        "weight",
        weight(rounded(fish.grams())));
  }

  /** Kilos are shown to one decimal. */
  static long rounded(long grams) {
    return grams < KILO ? grams : grams / 100 * 100;
  }

  String weight(long grams) {
    return grams < KILO
        ? words.say("fishing.grams", "grams", grams)
        : words.say("fishing.kilos", "kilos", grams / (double) KILO);
  }

  String objective(String written) {
    Objective objective = Objective.parse(written);
    if (objective instanceof Objective.Talk talk) {
      return words.say("quest.talk", "person", person(talk.person()));
    } else if (objective instanceof Objective.Visit visit) {
      return words.say("quest.visit", "island", island(visit.island()));
    } else if (objective instanceof Objective.Deliver deliver) {
      return words.say(
          "quest.deliver",
          "items",
          counted(deliver.count(), item(deliver.item())),
          "person",
          person(deliver.person()));
    }
    Objective.Land land = (Objective.Land) objective;
    return words.say(
        "quest.catch"
            + (land.overGrams() > 0 ? ".over" : "")
            + (land.island().isPresent() ? ".at" : ""),
        "fish",
        wanted(land),
        "weight",
        weight(land.overGrams()),
        "island",
        land.island().map(this::island).orElse(""));
  }

  private String wanted(Objective.Land land) {
    String key = "quest.wanted." + land.what();
    return words.has(key)
        ? words.say(key, "count", land.count())
        : counted(land.count(), species(land.what()));
  }

  private String species(String id) {
    return words.text(rules.fishing().species(id).orElseThrow().name());
  }

  private FishingPack pack() {
    return rules.fishing().pack();
  }
}
