package dev.azar.fishing;

import static dev.azar.fishing.Fishing.COVE;
import static dev.azar.fishing.Fishing.fish;
import static dev.azar.fishing.Fishing.spot;
import static dev.azar.fishing.Fishing.stocked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.azar.kernel.Step;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PityTest {
  private static final List<Rarity> METERED = List.of(Rarity.EPIC, Rarity.LEGENDARY, Rarity.MYTHIC);

  /** Each threshold is ceil(2,000,000 / the odds of that rarity or better). */
  @ParameterizedTest
  @CsvSource({"1, 113, 715, 6667", "3, 35, 193, 1484"})
  void theLongestWaitForARarityOrBetterIsItsThreshold(
      int gear, int epic, int legendary, int mythic) {
    List<Catch.Fish> fish = fish(spot(gear, gear), stocked(1, gear), 400_000);

    assertThat(METERED.stream().map(rarity -> longestWait(fish, rarity)))
        .containsExactly(epic, legendary, mythic);
    assertThat(
            METERED.stream()
                .map(
                    rarity ->
                        (int) spot(gear, gear).forecast().fishToWait(rarity, 1).orElseThrow()))
        .containsExactly(epic, legendary, mythic);
  }

  @Test
  void aNaturalCatchEmptiesItsMeterAndThoseBelowIt() {
    Meters before = new Meters(1000, 2000, 3000);

    // At luck 100 the meters gain 17,800, 2,800 and 300.
    assertThat(metersAfterNatural(Rarity.RARE, before)).isEqualTo(new Meters(18_800, 4_800, 3_300));
    assertThat(metersAfterNatural(Rarity.EPIC, before)).isEqualTo(new Meters(0, 4_800, 3_300));
    assertThat(metersAfterNatural(Rarity.LEGENDARY, before)).isEqualTo(new Meters(0, 0, 3_300));
    assertThat(metersAfterNatural(Rarity.MYTHIC, before)).isEqualTo(Meters.EMPTY);
  }

  @Test
  void theFishIsTheBestOfTheNaturalRollAndEveryFullMeter() {
    Meters twoAboutToFill = new Meters(1_999_999, 1_997_200, 0);

    Step.Accepted<Angler, Catch> owed = castWithNatural(Rarity.COMMON, twoAboutToFill);
    Step.Accepted<Angler, Catch> lucky = castWithNatural(Rarity.MYTHIC, twoAboutToFill);

    assertThat(owed.events())
        .extracting("rarity", "pity")
        .containsExactly(tuple(Rarity.LEGENDARY, true));
    assertThat(owed.state().meters()).isEqualTo(new Meters(0, 0, 300));
    assertThat(lucky.events())
        .extracting("rarity", "pity")
        .containsExactly(tuple(Rarity.MYTHIC, false));
  }

  @Test
  void fillingAMeterOnCheapBaitCarriesOverOnlyTheOddsThatItGained() {
    // 1,300 fish at 300 each. A counter of fish would be owed a mythic at once on the better gear.
    Meters filled = new Meters(0, 0, 390_000);

    assertThat(spot(5, 5).odds().promisedWithin(Rarity.MYTHIC, Meters.EMPTY)).hasValue(359);
    assertThat(spot(5, 5).odds().promisedWithin(Rarity.MYTHIC, filled)).hasValue(289);
  }

  @Test
  void withoutPityTheRatesAreNaturalAndNoWaitIsTheWorst() {
    Spot spot = new FishingRules(SmallWaters.withoutPity()).spot(COVE, Gear.of(1, 1));

    assertThat(spot.forecast().perFish(Rarity.MYTHIC)).isCloseTo(0.0003, within(1e-15));
    assertThat(spot.forecast().fishToWait(Rarity.MYTHIC, 0.99)).hasValue(15_349);
    assertThat(spot.forecast().fishToWait(Rarity.MYTHIC, 1)).isEmpty();
    assertThat(fish(spot, stocked(1, 1), 5000)).noneMatch(Catch.Fish::pity);
  }

  @Test
  void aMeterIsFullAtExactlyTwoMillion() {
    // At luck 100 the epic meter gains 17,800, and the mythic one 300.
    assertThat(
            Stream.of(
                    new Meters(1_982_199, 0, 1_999_699),
                    new Meters(1_982_200, 0, 0),
                    new Meters(0, 0, 1_999_700))
                .map(meters -> castWithNatural(Rarity.COMMON, meters).events().get(0)))
        .extracting("rarity")
        .containsExactly(Rarity.COMMON, Rarity.EPIC, Rarity.MYTHIC);
  }

  @Test
  void theNextFishIsPromisedToBeCommonOrBetterAndSoIsWhatAFullMeterOwes() {
    Odds odds = spot(1, 1).odds();

    assertThat(odds.promisedWithin(Rarity.COMMON, Meters.EMPTY)).hasValue(1);
    assertThat(odds.promisedWithin(Rarity.RARE, Meters.EMPTY)).hasValue(113);
    assertThat(odds.promisedWithin(Rarity.LEGENDARY, new Meters(0, 3_000_000, 0))).hasValue(1);
  }

  @Test
  void aMeterCannotBeNegative() {
    assertThatThrownBy(() -> new Meters(-1, 0, 0)).hasMessageContaining("cannot be negative");
    assertThatThrownBy(() -> new Meters(0, 0, -1)).hasMessageContaining("cannot be negative");
  }

  private static int longestWait(List<Catch.Fish> fish, Rarity rarity) {
    int longest = 0;
    int wait = 0;
    for (Catch.Fish one : fish) {
      longest = Math.max(longest, ++wait);
      wait = one.rarity().isAtLeast(rarity) ? 0 : wait;
    }
    return longest;
  }

  private static Meters metersAfterNatural(Rarity rarity, Meters meters) {
    return castWithNatural(rarity, meters).state().meters();
  }

  /** Finds a seed whose first roll is that rarity, and casts it with these meters. */
  private static Step.Accepted<Angler, Catch> castWithNatural(Rarity rarity, Meters meters) {
    Spot spot = spot(1, 1);
    Angler found =
        LongStream.range(0, 100_000)
            .mapToObj(seed -> stocked(seed, 1))
            .filter(
                angler -> fish(spot, angler, 1).stream().anyMatch(one -> one.rarity() == rarity))
            .findFirst()
            .orElseThrow();
    return spot.cast(Angler.of(0, 0, found.bait(), meters, found.rng())).orThrow();
  }
}
