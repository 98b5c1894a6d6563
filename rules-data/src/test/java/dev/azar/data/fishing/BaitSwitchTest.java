package dev.azar.data.fishing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.azar.fishing.Angler;
import dev.azar.fishing.Catch;
import dev.azar.fishing.Meters;
import dev.azar.fishing.Rarity;
import dev.azar.fishing.Spot;
import dev.azar.kernel.Step;
import org.junit.jupiter.api.Test;

/**
 * A player fills a meter on one bait and finishes it on a better one. The gain is their catch over
 * what the same fish on each bait would bring to players who never switch.
 */
class BaitSwitchTest {
  @Test
  void noSwitchOfBaitGainsATenthOfAPercentOfMythics() {
    double best = 0;
    for (int rod = 1; rod <= 5; rod++) {
      for (int cheap = 1; cheap < 5; cheap++) {
        for (int dear = cheap + 1; dear <= 5; dear++) {
          best = Math.max(best, bestMythicGain(Fishing.spot(rod, cheap), Fishing.spot(rod, dear)));
        }
      }
    }

    assertThat(best).isCloseTo(0.0007, within(0.00001));
  }

  /** The epic meter fills in a dozen fish, so what the last one overshoots by is worth saving. */
  @Test
  void switchingBaitToFinishTheEpicMeterGainsAboutTwoPercent() {
    Spot cheap = Fishing.spot(5, 4);
    Spot dear = Fishing.spot(5, 5);
    double cheapRate = cheap.forecast().perCastOrBetter(Rarity.EPIC);
    double dearRate = dear.forecast().perCastOrBetter(Rarity.EPIC);
    int switchAt = 6 * cheap.odds().orBetter(Rarity.EPIC);
    Angler angler = Fishing.stocked(1, 4).plusBait(5, 1_000_000_000);
    double steady = 0;
    long caught = 0;
    for (int cast = 0; cast < 3_000_000; cast++) {
      boolean filling = angler.meters().epic() < switchAt;
      Step.Accepted<Angler, Catch> step = (filling ? cheap : dear).cast(angler).orThrow();
      angler = step.state();
      steady += filling ? cheapRate : dearRate;
      if (step.events().get(0) instanceof Catch.Fish fish && fish.rarity().isAtLeast(Rarity.EPIC)) {
        caught++;
      }
    }

    // The epic meter alone gives 1.8%; half a million catches measure that to 0.4 points.
    assertThat((double) caught / steady - 1).isCloseTo(0.018, within(0.004));
  }

  /** Exact, over every point at which to switch: each mythic starts the meter afresh. */
  private static double bestMythicGain(Spot cheap, Spot dear) {
    int cheapPpm = cheap.odds().of(Rarity.MYTHIC);
    double p = cheapPpm / 1e6;
    double q = dear.odds().of(Rarity.MYTHIC) / 1e6;
    double cheapRate = cheap.forecast().perFish(Rarity.MYTHIC);
    double dearRate = dear.forecast().perFish(Rarity.MYTHIC);
    double best = 0;
    for (int first = 1; first * cheapPpm < Fishing.PACK.pity().full(); first++) {
      int rest =
          dear.odds()
              .promisedWithin(Rarity.MYTHIC, new Meters(0, 0, first * cheapPpm))
              .orElseThrow();
      double switches = Math.pow(1 - p, first);
      double cheapFish = (1 - switches) / p;
      double dearFish = switches * (1 - Math.pow(1 - q, rest)) / q;
      best = Math.max(best, 1 / (cheapFish * cheapRate + dearFish * dearRate) - 1);
    }
    return best;
  }
}
