package dev.azar.data.fishing;

import com.google.common.collect.ImmutableList;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.fishing.Angler;
import dev.azar.fishing.Catch;
import dev.azar.fishing.FishingPack;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Spot;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.Optional;
import java.util.function.Consumer;

/** The default pack, and players to fish under it. */
final class Fishing {
  static final String COVE = "driftwood-cove";
  static final FishingPack PACK = pack();
  static final FishingRules RULES = new FishingRules(PACK);

  private Fishing() {}

  static FishingPack pack(String... overrides) {
    return Packs.load(
            new FishingPackType(),
            new PackChoice(Optional.empty(), ImmutableList.copyOf(overrides)))
        .content();
  }

  static Spot spot(int rod, int bait) {
    return RULES.spot(COVE, Gear.of(rod, bait));
  }

  static Angler stocked(long seed, int bait) {
    return Angler.start(Rng.of(seed)).plusBait(bait, 1_000_000_000);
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
