package dev.azar.story;

import static com.google.common.base.Strings.lenientFormat;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import dev.azar.kernel.Step;
import java.util.Collections;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules of the collection: building the deck from the trunk, and buying by password. */
final class Trunk {
  private final Catalog catalog;
  private final Decks decks;
  private final ImmutableList<Card> forSale;

  Trunk(Catalog catalog) {
    this.catalog = catalog;
    this.decks = new Decks(catalog);
    this.forSale =
        catalog.cards().stream()
            .filter(card -> card.password().isPresent())
            .collect(toImmutableList());
  }

  Stream<StoryAction> purchases(CardCollection cards) {
    return forSale.stream()
        .filter(card -> card.cost() <= cards.starchips() && !cards.bought().contains(card.id()))
        .map(card -> new StoryAction.Buy(Integer.parseInt(card.password().orElseThrow())));
  }

  Step<Story, StoryEvent> buy(Story story, int password) {
    CardCollection cards = story.progress().cards();
    Optional<Card> found = catalog.findByPassword(Integer.toString(password));
    if (found.isEmpty()) {
      return Step.refused("story.no-such-password", "No card has that password.");
    }
    Card card = found.get();
    if (cards.bought().contains(card.id())) {
      return Step.refused("story.already-bought", "The shop sells " + card.name() + " only once.");
    }
    if (card.cost() > cards.starchips()) {
      return Step.refused(
          "story.too-few-starchips",
          lenientFormat(
              "%s costs %s starchips, and you have %s.",
              card.name(), card.cost(), cards.starchips()));
    }
    return changed(story, cards.buying(card), new StoryEvent.Bought(card.id(), card.cost()));
  }

  ImmutableList<StoryAction> edits(CardCollection cards) {
    ImmutableList.Builder<StoryAction> legal = ImmutableList.builder();
    if (isFull(cards)) {
      legal.add(new StoryAction.Done());
    } else {
      cards.trunk().keySet().stream()
          .filter(card -> hasRoomFor(cards, card))
          .forEach(card -> legal.add(new StoryAction.Add(card)));
    }
    cards.deck().stream().distinct().forEach(card -> legal.add(new StoryAction.Remove(card)));
    return legal.build();
  }

  Step<Story, StoryEvent> edit(Story story, StoryAction action) {
    CardCollection cards = story.progress().cards();
    if (action instanceof StoryAction.Add add) {
      return add(story, cards, add.card());
    }
    if (action instanceof StoryAction.Remove remove) {
      return cards.deck().contains(remove.card())
          ? changed(
              story, cards.movingToTrunk(remove.card()), new StoryEvent.Removed(remove.card()))
          : Step.refused("story.not-in-deck", "That card is not in your deck.");
    }
    if (!(action instanceof StoryAction.Done)) {
      return Step.refused("story.building", "Finish building your deck first.");
    }
    return isFull(cards)
        ? Step.accepted(story.in(new StoryPhase.Roaming()), ImmutableList.of())
        : Step.refused(
            "story.deck-short",
            lenientFormat(
                "A deck needs %s cards, and yours has %s.",
                catalog.limits().deck(), cards.deck().size()));
  }

  private Step<Story, StoryEvent> add(Story story, CardCollection cards, int card) {
    if (!cards.trunk().containsKey(card)) {
      return Step.refused("story.not-in-trunk", "That card is not in your trunk.");
    }
    if (isFull(cards)) {
      return Step.refused("story.deck-full", "Your deck is full. Remove a card first.");
    }
    if (!hasRoomFor(cards, card)) {

      return Step.refused(
          "story.too-many-copies",
          lenientFormat(
              "A deck holds at most %s of %s.", decks.mostCopies(card), catalog.card(card).name()));
    }
    return changed(story, cards.movingToDeck(card), new StoryEvent.Added(card));
  }

  private boolean isFull(CardCollection cards) {
    return cards.deck().size() == catalog.limits().deck();
  }

  private boolean hasRoomFor(CardCollection cards, int card) {
    return Collections.frequency(cards.deck(), card) < decks.mostCopies(card);
  }

  private static Step<Story, StoryEvent> changed(
      Story story, CardCollection cards, StoryEvent event) {
    return Step.accepted(story.with(story.progress().with(cards)), ImmutableList.of(event));
  }
}
