package dev.azar.voyage;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Island;
import dev.azar.fishing.Spot;
import dev.azar.quest.Journal;
import dev.azar.quest.Quests;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What follows from a set of gear, worked out when it is first used: its spots and its journal. */
final class GearCache {
  private record Kit(ImmutableMap<String, Spot> spots, Journal journal) {}

  private final FishingRules fishing;
  private final Quests quests;
  private final ImmutableMap<Gear, Supplier<Kit>> kits;

  GearCache(FishingRules fishing, Quests quests) {
    this.fishing = fishing;
    this.quests = quests;
    List<Gear> all = new ArrayList<>();
    for (int rod = 1; rod <= fishing.pack().rods().size(); rod++) {
      for (int bait = 1; bait <= fishing.pack().baits().size(); bait++) {
        all.add(Gear.of(rod, bait));
        all.add(Gear.of(rod, bait).withBoat(true));
      }
    }
    this.kits = Maps.toMap(all, gear -> Suppliers.memoize(() -> assemble(fishing, quests, gear)));
  }

  Spot spot(Voyage voyage) {
    return requireNonNull(kit(voyage.gear()).spots().get(voyage.island()));
  }

  Journal journal(Gear gear) {
    return kit(gear).journal();
  }

  private Kit kit(Gear gear) {
    Supplier<Kit> kept = kits.get(gear);
    return kept == null ? assemble(fishing, quests, gear) : kept.get();
  }

  private static Kit assemble(FishingRules fishing, Quests quests, Gear gear) {
    return new Kit(
        Maps.toMap(
            Lists.transform(fishing.pack().islands(), Island::id),
            island -> fishing.spot(island, gear)),
        new Journal(quests, fishing, gear));
  }
}
