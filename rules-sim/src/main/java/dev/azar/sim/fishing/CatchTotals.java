package dev.azar.sim.fishing;

import dev.azar.fishing.Angler;
import dev.azar.fishing.Catch;
import dev.azar.fishing.Dial;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Hand;
import dev.azar.fishing.Landing;
import dev.azar.fishing.Rarity;
import dev.azar.fishing.Spot;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one player's casts came to. */
final class CatchTotals {
  private static final Rng.Label FIGHTS = Rng.label("fishing.fights");

  private final long[] byRarity = new long[Rarity.ALL.size()];
  private long fish;
  private long landed;
  private long coins;
  private long fishAtLastMythic;
  private long longestDrought;

  private CatchTotals() {}

  /** Casts so many times, landing every fish. The watcher, if any, is told of each catch. */
  static CatchTotals ofCasts(Spot spot, long casts, Rng seed, @Nullable Consumer<Catch> watcher) {
    CatchTotals creel = new CatchTotals();
    Angler angler = Angler.start(seed).plusBait(spot.gear().bait(), casts);
    for (long left = casts; left > 0; left--) {
      Step.Accepted<Angler, Catch> step = spot.cast(angler).orThrow();
      angler = step.state();
      if (watcher != null) {
        watcher.accept(step.events().get(0));
      }
      if (step.events().get(0) instanceof Catch.Fish caught) {
        creel.count(caught.rarity());
      }
    }
    creel.landed = creel.fish;
    creel.coins = angler.coins();
    return creel;
  }

  /** The same casts, with a fight on the dial for each fish. */
  static CatchTotals ofFights(
      FishingRules rules,
      Spot spot,
      Hand hand,
      long casts,
      Rng seed,
      @Nullable Consumer<Catch> watcher) {
    CatchTotals creel = new CatchTotals();
    Angler angler = Angler.start(seed).plusBait(spot.gear().bait(), casts);
    for (long cast = 0; cast < casts; cast++) {
      Step.Accepted<Angler, Catch> step = spot.hook(angler).orThrow();
      angler = step.state();
      if (watcher != null) {
        watcher.accept(step.events().get(0));
      }
      if (step.events().get(0) instanceof Catch.Fish hooked) {
        creel.count(hooked.rarity());
        Dial start =
            Dial.start(rules.difficulty(spot.gear().rod(), hooked.rarity(), hooked.grams()), 0);
        if (hand.fight(start, seed.fork(FIGHTS).fork(cast), at -> {}).landing() == Landing.LANDED) {
          creel.landed++;
          creel.coins += hooked.coins();
        }
      }
    }
    return creel;
  }

  long fish() {
    return fish;
  }

  long fish(Rarity rarity) {
    return byRarity[rarity.ordinal()];
  }

  long landed() {
    return landed;
  }

  long coins() {
    return coins;
  }

  /** The most fish that a mythic took to come, or has taken so far. */
  long longestDrought() {
    return Math.max(longestDrought, fish - fishAtLastMythic);
  }

  private void count(Rarity rarity) {
    fish++;
    byRarity[rarity.ordinal()]++;
    if (rarity == Rarity.MYTHIC) {
      longestDrought = longestDrought();
      fishAtLastMythic = fish;
    }
  }
}
