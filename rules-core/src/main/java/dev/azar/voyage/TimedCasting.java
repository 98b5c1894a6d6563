package dev.azar.voyage;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.fishing.Angler;
import dev.azar.fishing.Catch;
import dev.azar.fishing.Dial;
import dev.azar.fishing.DialCommand;
import dev.azar.fishing.DialEvent;
import dev.azar.fishing.DialRules;
import dev.azar.fishing.Difficulty;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Landing;
import dev.azar.fishing.Rarity;
import dev.azar.kernel.Step;
import dev.azar.season.Haul;
import dev.azar.season.SeasonRules;

/**
 * A cast on the clock: the wait, the bite, the fight on the dial, and what a landed fish counts
 * for.
 */
final class TimedCasting {
  private static final DialRules DIAL = new DialRules();

  private final VoyageRules story;
  private final SeasonRules seasons;
  private final VoyageShop shop;
  private final VoyageCues cues;
  private final int castMillis;
  private final ImmutableMap<Rarity, String> triggers = Maps.toMap(Rarity.ALL, Rarity::toString);

  TimedCasting(
      VoyageRules story, SeasonRules seasons, VoyageShop shop, VoyageCues cues, int castMillis) {
    this.story = story;
    this.seasons = seasons;
    this.shop = shop;
    this.cues = cues;
    this.castMillis = castMillis;
  }

  Step<LiveVoyage, LiveVoyageEvent> cast(LiveVoyageDraft draft) {
    Gear gear = draft.voyage.gear();
    boolean buys = draft.voyage.angler().bait().count(gear.bait()) == 0;
    long price = buys ? story.fishing().baitPrice(draft.voyage.island(), gear.bait()) : 0;
    if (price > draft.coins()) {
      return LiveVoyageText.noBait();
    }
    long biteMillis = draft.nowMillis + castMillis;
    draft.tell(new LiveVoyageEvent.LineCast(biteMillis));
    draft.spend(LiveVoyageEvent.Sink.BAIT, price);
    draft.spend(
        LiveVoyageEvent.Sink.UPKEEP, Math.min(draft.coins(), shop.upkeep(gear, draft.logbook)));
    cues.move(
        draft,
        buys ? draft.voyage.with(draft.voyage.angler().plusBait(gear.bait(), 1)) : draft.voyage,
        new VoyageTask.LineOut(biteMillis));
    return draft.accepted();
  }

  /** The cast is used up and the meters move now, so a lost or abandoned fight re-rolls nothing. */
  void bite(LiveVoyageDraft draft) {
    Gear gear = shop.upgraded(draft.voyage.gear(), draft.logbook);
    Step.Accepted<Angler, Catch> hook =
        story.tackle().spot(draft.voyage.island(), gear).hook(draft.voyage.angler()).orThrow();
    Voyage hooked = draft.voyage.with(hook.state());
    Catch caught = hook.events().get(0);
    if (caught instanceof Catch.Fish fish) {
      Difficulty difficulty = story.fishing().difficulty(gear.rod(), fish.rarity(), fish.grams());
      cues.move(
          draft, hooked, new VoyageTask.FishOn(fish, Dial.start(difficulty, draft.nowMillis)));
      draft.tell(new LiveVoyageEvent.Hooked(draft.nowMillis, difficulty));
      return;
    }
    cues.move(draft, hooked, VoyageTask.NONE);
    draft.tell(new LiveVoyageEvent.ReeledIn(draft.nowMillis, caught));
    draft.progress(story.questRules().caught(hooked.log(), hooked.island(), caught));
    cues.remark(draft, caught instanceof Catch.Treasure ? "treasure" : "junk");
  }

  static long slipMillis(VoyageTask.FishOn fight) {
    return DIAL.nextWake(fight.dial()).orElseThrow();
  }

  /** Ends a pass that had no press. */
  void slip(LiveVoyageDraft draft, VoyageTask.FishOn fight) {
    score(
        draft, fight.fish(), DIAL.step(fight.dial(), DialCommand.TICK, draft.nowMillis).orThrow());
  }

  Step<LiveVoyage, LiveVoyageEvent> press(LiveVoyageDraft draft) {
    if (!(draft.task instanceof VoyageTask.FishOn fight)) {
      return LiveVoyageText.noFight();
    }
    Step<Dial, DialEvent> step = DIAL.step(fight.dial(), DialCommand.PRESS, draft.nowMillis);
    if (step instanceof Step.Refused<Dial, DialEvent> refused) {
      return refused.passedOn();
    }
    score(draft, fight.fish(), step.orThrow());
    return draft.accepted();
  }

  private void score(LiveVoyageDraft draft, Catch.Fish fish, Step.Accepted<Dial, DialEvent> step) {
    for (int i = 0; i < step.events().size(); i++) {
      DialEvent event = step.events().get(i);
      draft.tell(new LiveVoyageEvent.Fought(event));
      if (event instanceof DialEvent.Hit) {
        cues.spark(draft, "hit");
      }
    }
    Landing landing = step.state().landing();
    if (landing == Landing.OPEN) {
      draft.task = new VoyageTask.FishOn(fish, step.state());
      return;
    }
    cues.move(draft, draft.voyage, VoyageTask.NONE);
    if (landing == Landing.LANDED) {
      land(draft, fish);
    } else {
      cues.remark(draft, "lost");
    }
  }

  private void land(LiveVoyageDraft draft, Catch.Fish fish) {
    draft.tell(new LiveVoyageEvent.Landed(draft.nowMillis, fish));
    cues.spark(draft, "splash");
    draft.earn(LiveVoyageEvent.Source.FISH, fish.coins());
    draft.progress(story.questRules().caught(draft.voyage.log(), draft.voyage.island(), fish));
    Haul haul =
        new Haul(
            draft.voyage.angler().casts(),
            fish.grams(),
            fish.coins(),
            fish.rarity().isAtLeast(Rarity.RARE));
    draft.counters = seasons.count(draft.counters, haul, draft.nowMillis);
    boolean familiar = draft.logbook.species().contains(fish.species());
    if (!familiar) {
      draft.logbook =
          new LiveVoyage.Logbook(
              draft.logbook.upgrades(), draft.logbook.species().plus(fish.species()));
    }
    cues.remark(
        draft,
        familiar && fish.rarity() == Rarity.COMMON
            ? "familiar"
            : requireNonNull(triggers.get(fish.rarity())));
  }
}
