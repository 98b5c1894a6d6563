package dev.azar.fishing;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The small waters, and players to fish in them. */
final class Fishing {
  static final String COVE = SmallWaters.COVE;
  static final FishingPack PACK = SmallWaters.PACK;
  static final FishingRules RULES = new FishingRules(PACK);

  private Fishing() {}

  static Spot spot(int rod, int bait) {
    return RULES.spot(COVE, Gear.of(rod, bait));
  }

  static Angler stocked(long seed, int bait) {
    return Angler.start(Rng.of(seed)).plusBait(bait, 1_000_000_000);
  }

  static List<Catch.Fish> fish(Spot spot, Angler start, int casts) {
    List<Catch> all = new ArrayList<>();
    cast(spot, start, casts, all::add);
    return Lists.newArrayList(Iterables.filter(all, Catch.Fish.class));
  }

  static Angler cast(Spot spot, Angler start, int casts, Consumer<Catch> watcher) {
    Angler angler = start;
    for (int i = 0; i < casts; i++) {
      Step.Accepted<Angler, Catch> step = spot.cast(angler).orThrow();
      step.events().forEach(watcher);
      angler = step.state();
    }
    return angler;
  }
}
