package dev.azar.data.voyage;

import static dev.azar.data.voyage.LiveVoyages.CAST;
import static dev.azar.data.voyage.LiveVoyages.PRESS;
import static dev.azar.data.voyage.LiveVoyages.RULES;
import static dev.azar.data.voyage.LiveVoyages.TICK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.math.StatsAccumulator;
import dev.azar.fishing.Forecast;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Hand;
import dev.azar.fishing.Island;
import dev.azar.fishing.Spot;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.voyage.LiveVoyageEvent;
import dev.azar.voyage.VoyageTask;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VoyageEconomyTest {
  /** Student's t for 99.9% with 59 degrees of freedom. */
  private static final double ERRORS = 3.46;

  private static final int PLAYERS = 60;
  private static final int CASTS = Integer.getInteger("azar.voyage.casts", 500);
  private static final Hand HAND = Hand.withTiming(80);

  @Test
  void landedSharesAndCoinsPerCastAgreeWithTheExactAnalysis() {
    StatsAccumulator landed = new StatsAccumulator();
    StatsAccumulator coins = new StatsAccumulator();
    for (int seed = 0; seed < PLAYERS; seed++) {
      LiveVoyages player = new LiveVoyages(seed);
      Draws draws = Rng.of(-1 - seed).draws();
      for (int cast = 0; cast < CASTS; cast++) {
        player.send(CAST);
        player.send(TICK, RULES.nextWake(player.state).orElseThrow());
        while (player.state.task() instanceof VoyageTask.FishOn fight) {
          player.send(PRESS, HAND.nextPressMillis(fight.dial(), draws));
        }
      }
      landed.add(
          (double) player.told(LiveVoyageEvent.Landed.class).size()
              / player.told(LiveVoyageEvent.Hooked.class).size());
      coins.add((double) player.state.coins() / CASTS);
    }

    Forecast exact = RULES.fishing().spot("driftwood-cove", Gear.of(1, 1)).forecast(CASTS);
    assertThat(landed.mean()).isCloseTo(exact.landedPerFish(HAND), within(margin(landed)));
    assertThat(coins.mean()).isCloseTo(exact.coinsPerCast(HAND), within(margin(coins)));
    assertThat(exact.coinsPerCast() - coins.mean()).as("lost fish").isGreaterThan(margin(coins));
  }

  @Test
  void eachBaitIsBestOnExactlyItsRodAtEveryIsland() {
    for (Island island : RULES.fishing().pack().islands()) {
      for (int rod = 1; rod <= 5; rod++) {
        assertThat(bestBait(island, rod)).as(island.id()).isEqualTo(rod);
      }
    }
  }

  private static int bestBait(Island island, int rod) {
    double[] profits =
        IntStream.rangeClosed(1, 5)
            .mapToObj(bait -> RULES.fishing().spot(island.id(), Gear.of(rod, bait)))
            .mapToDouble(VoyageEconomyTest::profit)
            .toArray();
    return IntStream.rangeClosed(1, 5)
        .boxed()
        .max(Comparator.comparingDouble(bait -> profits[bait - 1]))
        .orElseThrow();
  }

  private static double profit(Spot spot) {
    return spot.forecast().coinsPerCast(HAND) - (double) spot.baitPrice();
  }

  private static double margin(StatsAccumulator players) {
    return ERRORS * players.sampleStandardDeviation() / Math.sqrt(PLAYERS);
  }
}
