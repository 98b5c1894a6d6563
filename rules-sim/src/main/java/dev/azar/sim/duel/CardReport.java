package dev.azar.sim.duel;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.duel.Card;
import dev.azar.duel.CardText;
import dev.azar.duel.Catalog;
import dev.azar.duel.Combo;
import dev.azar.duel.Combos;
import dev.azar.duel.DuelPack;
import dev.azar.sim.duel.internal.Drop;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The tables of the {@code cards} command. */
final class CardReport {
  private final DuelPack pack;
  private final Catalog catalog;
  private final TitledTables listing = new TitledTables();

  CardReport(DuelPack pack) {
    this.pack = pack;
    this.catalog = pack.catalog();
  }

  TitledTables ofAll() {
    addCards("cards", "", catalog.cards());
    return listing;
  }

  TitledTables ofCard(Card card) {
    addCards("cards", "", List.of(card));
    addFusions(card);
    addRituals(card);
    addCards(
        "equips",
        "Equips that fit it",
        catalog.cards().stream().filter(equip -> catalog.fits(equip.id(), card.id())).toList());
    addCards(
        "fits",
        "Fits",
        catalog.cards().stream().filter(monster -> catalog.fits(card.id(), monster.id())).toList());
    TitledTables.Section drops =
        listing.section(
            "drops",
            "Dropped by, with the wins on that table that give it with each chance",
            "rival",
            "name",
            "table",
            "weight",
            "chance",
            "50%",
            "90%",
            "99%");
    List<Drop> likeliestFirst =
        ImmutableList.sortedCopyOf(
            Comparator.comparingInt(drop -> -drop.weight()), Drop.of(catalog, card));
    for (Drop drop : likeliestFirst) {
      drops.add(
          drop.rival().id(),
          drop.rival().name(),
          drop.table().name(),
          drop.weight(),
          drop.chance(),
          drop.winsFor(50),
          drop.winsFor(90),
          drop.winsFor(99));
    }
    return listing;
  }

  TitledTables ofHand(List<Card> hand, int terrain) {
    List<Integer> numbers = Lists.transform(hand, Card::id);
    Combos combos = new Combos(catalog);
    addCombos("chains", "The best chain to each monster", combos.best(numbers, terrain));
    boolean playable = hand.size() <= catalog.limits().hand();
    addCombos(
        "given",
        "In the order given",
        playable ? List.of(combos.fold(numbers, terrain)) : List.of());
    return listing;
  }

  private void addCards(String key, String title, List<Card> cards) {
    TitledTables.Section section =
        listing.section(key, title, "id", "name", "card", "password", "cost");
    CardText text = new CardText(catalog);
    cards.forEach(
        card ->
            section.add(
                card.id(),
                card.name(),
                text.describe(card),
                card.password().orElse(""),
                card.cost()));
  }

  /** The recipes that make a card can run to hundreds, so each first material has one row. */
  private void addFusions(Card card) {
    TitledTables.Section with =
        listing.section(
            "fusions", "Fuses with", "id", "with", "result", "name", "attack", "defense");
    List<Card> partners =
        catalog.cards().stream()
            .filter(other -> catalog.fusion(card.id(), other.id()).isPresent())
            .toList();
    for (Card other :
        ImmutableList.sortedCopyOf(
            Comparator.comparingInt(other -> -fused(card, other).attack()), partners)) {
      Card result = fused(card, other);
      with.add(
          other.id(), other.name(), result.id(), result.name(), result.attack(), result.defense());
    }
    TitledTables.Section from =
        listing.section("recipes", "Fused from", "id", "name", "with any of");
    for (Card first : catalog.cards()) {
      String seconds =
          catalog.cards().stream()
              .filter(
                  second ->
                      second.id() >= first.id()
                          && catalog
                              .fusion(first.id(), second.id())
                              .filter(result -> result.id() == card.id())
                              .isPresent())
              .map(second -> Integer.toString(second.id()))
              .collect(joining(" "));
      if (!seconds.isEmpty()) {
        from.add(first.id(), first.name(), seconds);
      }
    }
  }

  private void addRituals(Card card) {
    List<Card> rituals =
        pack.rituals().stream()
            .filter(
                recipe ->
                    Stream.concat(recipe.materials().stream(), Stream.of(recipe.result()))
                        .map(catalog::card)
                        .anyMatch(card::equals))
            .map(recipe -> catalog.card(recipe.ritual()))
            .toList();
    addCards("rituals", "Rituals", rituals);
  }

  private void addCombos(String key, String title, List<Combo> combos) {
    TitledTables.Section section =
        listing.section(key, title, "result", "name", "attack", "defense", "chain");
    for (Combo combo : combos) {
      section.add(
          combo.result(),
          catalog.card(combo.result()).name(),
          combo.attack(),
          combo.defense(),
          combo.cards().stream().map(card -> catalog.card(card).name()).collect(joining(" + ")));
    }
  }

  private Card fused(Card one, Card other) {
    return catalog.fusion(one.id(), other.id()).orElseThrow();
  }
}
