package dev.azar.voyage;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.azar.cue.Activity;
import dev.azar.cue.BarkDirector;
import dev.azar.cue.Barks;
import dev.azar.dialogue.DialogueEvent;
import dev.azar.fishing.Angler;
import dev.azar.fishing.Catch;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Spot;
import dev.azar.kernel.Names;
import dev.azar.kernel.Step;
import dev.azar.quest.Quest;
import dev.azar.quest.QuestEvent;
import dev.azar.quest.QuestLog;
import dev.azar.quest.QuestRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Casting, the gear for it, and the remarks that it prompts. */
final class Casting {
  private final VoyageSettings settings;
  private final FishingRules fishing;
  private final QuestRules quests;
  private final GearCache tackle;
  private final BarkDirector director;

  Casting(VoyagePack pack, FishingRules fishing, QuestRules quests, GearCache tackle) {
    this.settings = pack.voyage();
    this.fishing = fishing;
    this.quests = quests;
    this.tackle = tackle;
    this.director = new BarkDirector(pack.cues());
  }

  /** Bait comes from the box, or else is bought for the cast. */
  boolean canCast(Angler angler, Gear gear) {
    return angler.bait().count(gear.bait()) > 0 || angler.coins() >= fishing.baitPrice(gear.bait());
  }

  Step<Voyage, VoyageEvent> fish(Voyage voyage, int mostCasts) {
    Gear gear = voyage.gear();
    if (!canCast(voyage.angler(), gear)) {
      return Step.refused(
          "fishing.no-bait",
          "You have none of that bait, and cannot pay for it. Change to a cheaper one.");
    }
    Spot spot = tackle.spot(voyage);
    Angler angler = voyage.angler();
    QuestLog log = voyage.log();
    long metBefore = objectivesMet(log);
    long baitCoins = 0;
    List<Catch> catches = new ArrayList<>();
    List<QuestEvent> progress = new ArrayList<>();
    do {
      if (angler.bait().count(gear.bait()) == 0) {
        angler = fishing.buyBait(angler, gear.bait(), 1).orThrow().state();
        baitCoins += fishing.baitPrice(gear.bait());
      }
      Step.Accepted<Angler, Catch> cast = spot.cast(angler).orThrow();
      Step.Accepted<QuestLog, QuestEvent> counted =
          quests.caught(log, voyage.island(), cast.events().get(0));
      angler = cast.state();
      log = counted.state();
      catches.addAll(cast.events());
      progress.addAll(counted.events());
    } while (catches.size() < mostCasts
        && !(Iterables.getLast(catches) instanceof Catch.Treasure)
        && canCast(angler, gear)
        && objectivesMet(log) == metBefore);
    ImmutableList.Builder<VoyageEvent> events = ImmutableList.builder();
    events.add(new VoyageEvent.Fished(ImmutableList.copyOf(catches), baitCoins));
    Voyage after =
        remark(voyage.with(angler).with(voyage.standing().with(log)), trigger(catches), events);
    progress.forEach(
        event -> events.add(new VoyageEvent.Story(new DialogueEvent.Progressed(event))));
    return Step.accepted(after, events.build());
  }

  Step<Voyage, VoyageEvent> changeBait(Voyage voyage, String number) {
    if (number.equals(Integer.toString(voyage.gear().bait()))) {
      return Step.refused("voyage.same-bait", "That bait is already on your hook.");
    }
    return otherBaits(voyage.gear()).contains(number)
        ? equip(voyage, voyage.gear().withBait(Integer.parseInt(number)), 0)
        : Step.refused(
            "fishing.no-such-bait",
            "Name a bait, from 1 to " + fishing.pack().baits().size() + ".");
  }

  List<String> otherBaits(Gear gear) {
    return IntStream.rangeClosed(1, fishing.pack().baits().size())
        .filter(bait -> bait != gear.bait())
        .mapToObj(Integer::toString)
        .toList();
  }

  /** The price of the next rod, or of the boat; empty if there is none to buy. */
  OptionalInt price(Gear gear, String what) {
    if (what.equals(VoyageAction.BOAT) && !gear.boat()) {
      return settings.boatPrice();
    }
    return what.equals(VoyageAction.ROD)
            && gear.rod() < fishing.pack().rods().size()
            && gear.rod() <= settings.rodPrices().size()
        ? OptionalInt.of(settings.rodPrices().get(gear.rod() - 1))
        : OptionalInt.empty();
  }

  Step<Voyage, VoyageEvent> buy(Voyage voyage, String what) {
    Gear gear = voyage.gear();
    OptionalInt price = price(gear, what);
    if (price.isEmpty()) {
      return Step.refused(
          "voyage.not-for-sale", "That is not for sale. Bait is bought as you cast.");
    }
    if (price.getAsInt() > voyage.angler().coins()) {
      return Step.refused(
          "fishing.too-poor",
          "That costs "
              + price.getAsInt()
              + " coins, and you have "
              + voyage.angler().coins()
              + ".");
    }
    return equip(
        voyage,
        what.equals(VoyageAction.BOAT) ? gear.withBoat(true) : gear.withRod(gear.rod() + 1),
        price.getAsInt());
  }

  /** Lets the player remark on something, if the director has a line for it now. */
  Voyage remark(Voyage voyage, String trigger, ImmutableList.Builder<VoyageEvent> events) {
    long now = voyage.angler().casts() * settings.castMillis();
    if (director.trigger(voyage.barks(), trigger, Activity.IDLE, now)
        instanceof Step.Accepted<Barks, Barks.Bark> spoken) {
      events.add(new VoyageEvent.Barked(spoken.events().get(0).line()));
      return voyage.with(spoken.state());
    }
    return voyage;
  }

  private static Step<Voyage, VoyageEvent> equip(Voyage voyage, Gear gear, long coins) {
    return Step.accepted(
        voyage.with(gear).with(voyage.angler().plusCoins(-coins)),
        List.of(new VoyageEvent.Equipped(gear, coins)));
  }

  long objectivesMet(QuestLog log) {
    long met = 0;
    for (Quest quest : quests.quests().active(log)) {
      for (int i = 0; i < quest.objectives().size(); i++) {
        met += quests.quests().progress(log, quest.id(), i) / quest.objectives().get(i).count();
      }
    }
    return met;
  }

  /** What is most worth a remark: treasure, else the best fish's rarity, else junk. */
  private static String trigger(List<Catch> catches) {
    if (Iterables.getLast(catches) instanceof Catch.Treasure) {
      return "treasure";
    }
    return catches.stream()
        .flatMap(
            caught -> caught instanceof Catch.Fish fish ? Stream.of(fish.rarity()) : Stream.empty())
        .max(Comparator.naturalOrder())
        .map(Names::of)
        .orElse("junk");
  }
}
