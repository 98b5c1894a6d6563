package dev.azar.data.fishing;

import static dev.azar.data.fishing.Fishing.PACK;
import static dev.azar.data.fishing.Fishing.pack;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.azar.data.BadInputException;
import dev.azar.fishing.Bites;
import dev.azar.fishing.FishingPack;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Gear;
import dev.azar.fishing.MutationRung;
import dev.azar.fishing.Pity;
import dev.azar.fishing.Rarity;
import dev.azar.fishing.RarityRung;
import dev.azar.fishing.Species;
import dev.azar.kernel.InvalidValueException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FishingPackTest {
  @Test
  void theDefaultPackHasFourIslandsAndSixtySpeciesOrMore() {
    assertThat(PACK.islands()).hasSize(4);
    assertThat(PACK.species())
        .hasSizeGreaterThanOrEqualTo(60)
        .extracting(Species::name)
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({
    "COMMON, 10",
    "UNCOMMON, 25",
    "RARE, 80",
    "EPIC, 300",
    "LEGENDARY, 1500",
    "MYTHIC, 10000"
  })
  void theMeanValueOfARarityIsThePacksAtEveryIsland(Rarity rarity, int coins) {
    int[] odds = Rarity.ALL.stream().mapToInt(other -> other == rarity ? 1_000_000 : 0).toArray();
    FishingRules onlyThese =
        new FishingRules(
            new FishingPack.Builder()
                .from(PACK)
                .pity(new Pity(false, 1))
                .bites(new Bites(0, 0))
                .rarityLadder(
                    List.of(new RarityRung(0, odds[1], odds[2], odds[3], odds[4], odds[5])))
                .mutationLadder(List.of(new MutationRung(0, 0, 0)))
                .build());

    assertThat(PACK.islands())
        .allSatisfy(
            island ->
                assertThat(onlyThese.spot(island.id(), Gear.of(1, 1)).forecast().coinsPerCast())
                    .isCloseTo(coins, within(coins * 0.005)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "rarityLadder[2].luck=150 | is 150, but the rung before is at 200. Put the rungs in order",
        "rarityLadder[0].luck=-1 | must be from 0 to",
        "mutationLadder[0].shiny=998001 | sum to 1000001",
        "baits[0].percent=0 | must be from 1 to 100000",
        "rods[0].luck=-1 | must be from 0 to 1000000",
        "bonuses.boat=-1 | must be from 0 to 1000000",
        "pity.full=5000001 | must be from 1 to 5000000",
        "values.shiny=0 | must be from 1 to 1000",
        "values.coins.rare=-1 | must be from 0 to 1000000",
        "sizeSkew=7 | must be from 1 to 6",
        "dial.mostPasses=0 | must be from 1 to 1000",
        "dial.rarities.common.win=0 | must be from 1 to 100",
        "dial.rarities.rare.targetSpeed=54 | is easier than the rarity below it",
        "dial.rarities.rare.win=4 | is easier than the rarity below it",
        "dial.rarities.rare.lose=4 | is easier than the rarity below it",
        "mutationLadder[1].luck=100 | Put the rungs in order",
        "rarityLadder[0].rare=900000 | sum to 1167800, above a million. Take 167800 off",
        "rarityLadder[0].rare=-1 | must be from 0 to 1000000",
        "bites.junk=990000 | sum to 1000000, so no fish could bite",
        "rarityLadder[1].mythic=0 | a rarity under pity needs odds",
        "species.caldera-wyrm.rarity=epic | no mythic species bites at ember-atoll",
        "species.turbot.maxGrams=10 | must be from 1500 to",
        "species.turbot.id=sardine | \"sardine\" is also used",
        "islands[3].id=frost | there is no island \"frostfall\". Did you mean \"frost\"?",
        "rods[2].arcPercent=90 | is below the 110 of the rod before, but a better rod may not make the dial harder",
        "dial.rarities.epic.arc=60 | is easier than the rarity below it"
      })
  void aFaultIsNamedWithItsRemedy(String change, String message) {
    assertThatThrownBy(() -> pack(change))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void pricesThatCannotWorkNameTheRodsAndBaits() {
    FishingPack twinRods = pack("rods[2].luck=160");

    assertThatThrownBy(() -> new FishingPackType().inspect(twinRods))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining("bait 3 must pay best on rod 3");
  }

  @Test
  void theLastRodIsCheckedTooAndATieIsAConflict() {
    // On two rods of 400, bait 5 gains 19.76 over bait 4, and so costs 20 more.
    assertThatThrownBy(() -> new FishingRules(pack("rods[4].luck=400")).checkPrices())
        .hasMessageContaining("baits[4]: bait 5 must pay best on rod 5");
    assertThatThrownBy(() -> new FishingRules(pack("baits[1].percent=100")).checkPrices())
        .hasMessageStartingWith("baits[0]: bait 1 must pay best on rod 1");
  }

  @Test
  void aRodOrARarityMayBeJustAsHardAsTheOneBefore() {
    FishingRules rules =
        new FishingRules(
            pack(
                "rods[1].arcPercent=100",
                "dial.rarities.uncommon.targetSpeed=40",
                "dial.rarities.uncommon.arc=48"));

    assertThat(rules.difficulty(2, Rarity.UNCOMMON, 1))
        .isEqualTo(rules.difficulty(1, Rarity.COMMON, 1));
  }

  @Test
  void theDerivedPricesAreThoseOfTheIndependentModel() {
    assertThat(IntStream.rangeClosed(1, 5).mapToObj(Fishing.RULES::baitPrice))
        .containsExactly(0L, 4L, 12L, 26L, 51L);
    Fishing.RULES.checkPrices();
  }
}
