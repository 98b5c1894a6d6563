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
        "rarityLadder[2].luck=150 | Put the rungs in order",
        "mutationLadder[1].luck=100 | Put the rungs in order",
        "rarityLadder[0].rare=900000 | sum to 1167800, above a million. Take 167800 off",
        "rarityLadder[0].rare=-1 | must be from 0 to 1000000",
        "bites.junk=990000 | no fish could bite",
        "rarityLadder[1].mythic=0 | a rarity under pity needs odds",
        "species.caldera-wyrm.rarity=epic | no mythic species bites at ember-atoll",
        "species.turbot.maxGrams=10 | must be from 1500 to",
        "species.turbot.id=sardine | \"sardine\" is also used",
        "islands[3].id=frost | there is no island \"frostfall\". Did you mean \"frost\"?",
        "rods[2].arcPercent=90 | a better rod may not make the dial harder",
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
}
