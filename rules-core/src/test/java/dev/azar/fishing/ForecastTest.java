package dev.azar.fishing;

import static dev.azar.fishing.Fishing.spot;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForecastTest {
  @ParameterizedTest
  @CsvSource({
    "1, 100, 0.01758231, 0.000346934, 29.51143",
    "3, 362, 0.05518698, 0.001558552, 68.70328"
  })
  void theLongRunMatchesAnIndependentModel(
      int gear, int luck, double epic, double mythic, double coins) {
    Forecast forecast = spot(gear, gear).forecast();

    assertThat(spot(gear, gear).odds().luck()).isEqualTo(luck);
    assertThat(forecast.perFish(Rarity.EPIC)).isCloseTo(epic, within(5e-9));
    assertThat(forecast.perFish(Rarity.MYTHIC)).isCloseTo(mythic, within(5e-10));
    assertThat(forecast.coinsPerCast()).isCloseTo(coins, within(coins * 0.001));
  }

  @Test
  void theChancesPerCastFollowFromTheRatesTheWeightsAndTheSizes() {
    Forecast forecast = spot(1, 1).forecast();
    double mythic = 0.91 * 0.000346934;

    assertThat(forecast.perCastOrBetter(Rarity.COMMON)).isCloseTo(0.91, within(1e-12));
    assertThat(forecast.perCastOrBetter(Rarity.MYTHIC)).isCloseTo(mythic, within(1e-9));
    assertThat(forecast.perCastOfSpecies("thornback-ray"))
        .isCloseTo(0.91 * 0.01758231 * 0.6, within(1e-8));
    assertThat(forecast.perCastOfSpecies("halibut")).isZero();
    assertThat(forecast.perCastOfTreasure()).isEqualTo(0.01);
    // Only the mythic grows past 200 kg. A roll in the upper half gives 90 + 310 / 4 kg or more.
    assertThat(forecast.perCast(species -> species.rarity() == Rarity.MYTHIC, 167_500))
        .isCloseTo(mythic / 2, within(1e-9));
    assertThat(forecast.perCastOfSize(400_000)).isCloseTo(mythic / 1000, within(1e-12));
    assertThat(forecast.perCastOfSize(400_001)).isZero();
  }

  @Test
  void aBillionCastsAreAsGoodAsTheLongRun() {
    assertThat(spot(1, 1).forecast(1_000_000_000).perFish(Rarity.EPIC))
        .isCloseTo(0.01758231, within(1e-8));
  }

  @Test
  void mythicsComeSlightlyLessOftenFromEmptyMeters() {
    double longRun = spot(1, 1).forecast().perFish(Rarity.MYTHIC);

    assertThat(1 - spot(1, 1).forecast(100_000).perFish(Rarity.MYTHIC) / longRun)
        .isCloseTo(0.0065, within(0.00005));
  }

  @Test
  void aHandThatHitsHalfTheTimeLandsEachRarityAsAFairGamblerWould() {
    Forecast forecast =
        new FishingRules(SmallWaters.withoutPity()).spot(Fishing.COVE, Gear.of(1, 1)).forecast();
    // Each rarity's odds at luck 100, times lose / (win + lose).
    double[] landed = {
      0.6622 * 3 / 8, 0.25 * 3 / 8, 0.07 * 3 / 9, 0.015 * 3 / 10, 0.0025 * 3 / 11, 0.0003 * 3 / 13
    };
    int[] values = {10, 25, 80, 300, 1500, 10_000};
    // 91 casts in 100 bring a fish, and mutations add 2% × 1 + 0.2% × 4.
    double coins =
        0.91 * 1.028 * IntStream.range(0, 6).mapToDouble(i -> landed[i] * values[i]).sum();

    assertThat(forecast.landedPerFish(Hand.hitting(0.5)))
        .isCloseTo(Arrays.stream(landed).sum(), within(1e-5));
    assertThat(forecast.coinsPerCast(Hand.hitting(0.5))).isCloseTo(coins, within(coins * 0.005));
  }

  @Test
  void aWaitNeedsAChanceAndAForecastNeedsCasts() {
    Forecast forecast = spot(1, 1).forecast();

    assertThatThrownBy(() -> forecast.fishToWait(Rarity.EPIC, 0)).hasMessageContaining("above 0");
    assertThatThrownBy(() -> spot(1, 1).forecast(0)).hasMessageStartingWith("casts: must be");
  }
}
