package dev.azar.voyage;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.azar.fishing.Gear;
import dev.azar.kernel.Step;
import java.util.List;
import java.util.Optional;

/** What a live voyage sells, and what owning it does. */
final class VoyageShop {
  private final Sinks sinks;
  private final Casting prices;

  VoyageShop(Sinks sinks, Casting prices) {
    this.sinks = sinks;
    this.prices = prices;
  }

  /** The gear that casts are made with: each upgrade that adds luck is one more multiplier. */
  Gear upgraded(Gear own, LiveVoyage.Logbook logbook) {
    Gear gear = own;
    for (Sinks.Upgrade upgrade : owned(logbook)) {
      int more = level(logbook, upgrade) * upgrade.luckPercent();
      gear = more == 0 ? gear : gear.times(100 + more);
    }
    return gear;
  }

  long upkeep(Gear gear, LiveVoyage.Logbook logbook) {
    long coins = gear.rod() <= sinks.upkeep().size() ? sinks.upkeep().get(gear.rod() - 1) : 0;
    for (Sinks.Upgrade upgrade : owned(logbook)) {
      coins += (long) level(logbook, upgrade) * upgrade.upkeep();
    }
    return coins;
  }

  long fare(String island) {
    return requireNonNull(sinks.fares().getOrDefault(island, 0));
  }

  ImmutableList<LiveVoyageView.Ware> wares(Gear gear, LiveVoyage.Logbook logbook) {
    ImmutableList.Builder<LiveVoyageView.Ware> wares = ImmutableList.builder();
    prices
        .price(gear, VoyageAction.ROD)
        .ifPresent(
            price -> wares.add(new LiveVoyageView.Ware(VoyageAction.ROD, gear.rod() + 1, price)));
    prices
        .price(gear, VoyageAction.BOAT)
        .ifPresent(price -> wares.add(new LiveVoyageView.Ware(VoyageAction.BOAT, 1, price)));
    for (Sinks.Upgrade upgrade : sinks.upgrades()) {
      int level = level(logbook, upgrade);
      if (gear.rod() >= upgrade.rod() && level < upgrade.prices().size()) {
        wares.add(new LiveVoyageView.Ware(upgrade.id(), level + 1, upgrade.prices().get(level)));
      }
    }
    return wares.build();
  }

  Step<LiveVoyage, LiveVoyageEvent> buy(LiveVoyageDraft draft, LiveVoyageCommand.Buy buy) {
    Gear gear = draft.voyage.gear();
    Optional<LiveVoyageView.Ware> ware =
        wares(gear, draft.logbook).stream().filter(one -> one.buy().equals(buy)).findFirst();
    if (ware.isEmpty()) {
      return LiveVoyageText.notForSale();
    }
    long price = ware.get().price();
    if (price > draft.coins()) {
      return LiveVoyageText.tooPoor(price, draft.coins());
    }
    draft.tell(new LiveVoyageEvent.Bought(buy.item(), buy.level()));
    switch (buy.item()) {
      case VoyageAction.ROD -> {
        draft.voyage = draft.voyage.with(gear.withRod(buy.level()));
        draft.spend(LiveVoyageEvent.Sink.ROD, price);
      }
      case VoyageAction.BOAT -> {
        draft.voyage = draft.voyage.with(gear.withBoat(true));
        draft.spend(LiveVoyageEvent.Sink.BOAT, price);
      }
      default -> {
        draft.logbook =
            new LiveVoyage.Logbook(
                draft.logbook.upgrades().plus(buy.item(), buy.level()), draft.logbook.species());
        draft.spend(LiveVoyageEvent.Sink.UPGRADE, price);
      }
    }
    return draft.accepted();
  }

  /** The upgrades worth looking up: none, for the many players who have bought none. */
  private List<Sinks.Upgrade> owned(LiveVoyage.Logbook logbook) {
    return logbook.upgrades().isEmpty() ? ImmutableList.of() : sinks.upgrades();
  }

  /** A later pack may have fewer levels than a player bought. */
  private static int level(LiveVoyage.Logbook logbook, Sinks.Upgrade upgrade) {
    return Math.min(logbook.upgrades().getOrDefault(upgrade.id(), 0), upgrade.prices().size());
  }
}
