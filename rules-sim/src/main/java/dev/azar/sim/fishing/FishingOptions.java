package dev.azar.sim.fishing;

import dev.azar.data.Help;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Hand;
import dev.azar.fishing.Spot;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import java.util.Optional;

/** The options of the {@code fishing} scenario. */
public record FishingOptions(
    @Help(value = "The rod, from 1.", label = "N") @Default("1") int rod,
    @Help(value = "The bait, from 1.", label = "N") @Default("1") int bait,
    @Help(value = "Friends nearby.", label = "N") @Default("0") int friends,
    @Help("Fishes from a boat.") @Default("false") boolean boat,
    @Help(value = "Multiplies luck: 150 is half as much again.", label = "PERCENT") @Default("100")
        int multiplier,
    @Help(value = "Where to fish. Default: the pack's first island.", label = "ID")
        Optional<String> island,
    @Help(
            value =
                "Casts by one player, from empty pity meters. Default: 100,000; for exact, the long run.",
            label = "N")
        Optional<Long> casts,
    @Help(
            value =
                "Fights each fish on the dial, with this timing error (a standard deviation). Default: lands every fish.",
            label = "MS")
        Optional<Integer> timing) {
  /** Checks what can be checked without a pack. */
  public FishingOptions {
    new Faults()
        .range("friends", friends, 0, 1_000_000)
        .range("multiplier", multiplier, 1, 1_000_000)
        .range("casts", casts.orElse(1L), 1, 1_000_000_000)
        .range("timing", timing.orElse(0), 0, 60_000)
        .throwIfAny();
  }

  Spot spot(FishingRules rules) {
    Gear gear = Gear.of(rod, bait).withBoat(boat).withFriends(friends).times(multiplier);
    return OptionFaults.of(
        () -> rules.spot(island.orElse(rules.pack().islands().get(0).id()), gear));
  }

  Optional<Hand> hand() {
    return timing.map(Hand::withTiming);
  }
}
