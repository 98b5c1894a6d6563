package dev.azar.voyage;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Forecast;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Island;
import dev.azar.fishing.Spot;
import dev.azar.quest.Journal;
import dev.azar.quest.Quests;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * What follows from a set of gear, worked out when it is first used: its spots, their forecasts and
 * its journal. Friends and multipliers make endless sets, so only the latest are kept.
 */
final class GearCache {
  private static final int MOST_KEPT = 1024;

  private record Kit(
      ImmutableMap<String, Supplier<Spot>> spots,
      ImmutableMap<String, Supplier<Forecast>> forecasts,
      Supplier<Journal> journal) {}

  private final ImmutableMap<Gear, Supplier<Kit>> plain;
  private final LoadingCache<Gear, Kit> boosted;

  GearCache(FishingRules fishing, Quests quests) {
    List<Gear> all = new ArrayList<>();
    for (int rod = 1; rod <= fishing.pack().rods().size(); rod++) {
      for (int bait = 1; bait <= fishing.pack().baits().size(); bait++) {
        all.add(Gear.of(rod, bait));
        all.add(Gear.of(rod, bait).withBoat(true));
      }
    }
    this.plain = Maps.toMap(all, gear -> Suppliers.memoize(() -> assemble(fishing, quests, gear)));
    this.boosted =
        CacheBuilder.newBuilder()
            .maximumSize(MOST_KEPT)
            .build(CacheLoader.from(gear -> assemble(fishing, quests, gear)));
  }

  Spot spot(Voyage voyage) {
    return spot(voyage.island(), voyage.gear());
  }

  Spot spot(String island, Gear gear) {
    return requireNonNull(kit(gear).spots().get(island)).get();
  }

  Forecast forecast(String island, Gear gear) {
    return requireNonNull(kit(gear).forecasts().get(island)).get();
  }

  Journal journal(Gear gear) {
    return kit(gear).journal().get();
  }

  private Kit kit(Gear gear) {
    Supplier<Kit> kept = plain.get(gear);
    return kept == null ? boosted.getUnchecked(gear) : kept.get();
  }

  private static Kit assemble(FishingRules fishing, Quests quests, Gear gear) {
    List<String> islands = Lists.transform(fishing.pack().islands(), Island::id);
    return new Kit(
        Maps.toMap(islands, island -> Suppliers.memoize(() -> fishing.spot(island, gear))),
        Maps.toMap(
            islands, island -> Suppliers.memoize(() -> fishing.spot(island, gear).forecast())),
        Suppliers.memoize(() -> new Journal(quests, fishing, gear)));
  }
}
