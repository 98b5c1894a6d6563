package dev.azar.voyage;

import dev.azar.fishing.Rarity;
import dev.azar.kernel.Names;
import dev.azar.kernel.internal.FixedWords;
import dev.azar.quest.Gift;

/** The fishing game for the calls that take no language. They keep the English of release 0.1.0. */
final class VoyageText extends VoyageNames {
  private static final FixedWords ENGLISH =
      FixedWords.of(
          """
          dialogue.said={speaker}: {line}
          dialogue.you-say=You: {line}
          dialogue.prompt=Type a number, or bye.
          fishing.heading={island}. {gear}. {coins}, {casts} casts, {done} of {quests} quests.
          fishing.gear={rod}, {bait}
          fishing.gear.boat={rod}, {bait}, boat
          fishing.coins={coins} coins
          fishing.priced={thing} ({price})
          fishing.talk=talk: {list}
          fishing.sail=sail: {list}
          fishing.buy=buy: {list}
          fishing.bait=bait: {list}
          fishing.bait.held={bait} ({count} left)
          fishing.bait.free={bait} (free)
          fishing.bag=bag: {list}
          fishing.counted={count} {thing}
          fishing.casting=cast, or fish (casts until something comes of it)
          fishing.explain.bye=walk away
          fishing.explain.cast=cast once
          fishing.explain.fish=cast until an objective is met or treasure comes up
          fishing.fish={species} ({rarity}, {weight})
          fishing.fish.shiny=shiny {species} ({rarity}, {weight})
          fishing.fish.golden=golden {species} ({rarity}, {weight})
          fishing.landed=You land {fish} for {coins}.
          fishing.treasure=You haul up treasure: {item}.
          fishing.junk=You reel in junk.
          fishing.many={casts} casts bring {fish} fish, worth {coins}.
          fishing.best=The best: {fish}.
          fishing.bait-cost=Bait cost {coins}.
          fishing.sailed=You tie up at {island}.
          fishing.paid=You pay {coins}.
          fishing.equipped=Your gear: {gear}.
          quest.offers=On offer:
          quest.journal=Journal:
          quest.offer=take {quest}, from {person}
          quest.to-finish=finish {quest}, with {person}
          quest.casts-left=about {casts} casts
          quest.casts-left.one=about 1 cast
          quest.out-of-reach=not with this gear
          quest.taken=New quest: {title}.
          quest.dropped=Dropped: {title}.
          quest.delivered=You hand {items} to {person}.
          quest.ready={title} is ready for {person}.
          quest.finished=Finished: {title}.
          quest.received=You receive {gift}.
          """);

  VoyageText(VoyageRules rules) {
    super(rules, ENGLISH);
  }

  @Override
  String item(String id) {
    return id;
  }

  @Override
  String gift(Gift gift) {
    return gift.toString();
  }

  @Override
  String rarity(Rarity rarity) {
    return Names.of(rarity);
  }

  @Override
  String weight(long grams) {
    return grams < 1000 ? grams + " g" : grams / 1000 + "." + grams % 1000 / 100 + " kg";
  }

  @Override
  String objective(String written) {
    return written;
  }
}
