package dev.azar.data.loot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.ImmutableList;
import dev.azar.data.InputFile;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.loot.Drop;
import dev.azar.loot.LootOdds;
import dev.azar.loot.LootTable;
import dev.azar.loot.Luck;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The rules of one pull, on cases that are worked out by hand. */
class PullTest {
  private static final LootTable BANNER = new LootTable(Packs.standard(new LootPackType()));

  private static LootTable table(String tiers, boolean betterResets) {
    PackChoice choice =
        PackChoice.DEFAULT
            .set("items=[]")
            .set("tiers=" + tiers)
            .set("betterResets=" + betterResets);
    return new LootTable(Packs.load(new LootPackType(), choice).content());
  }

  private static List<Drop> drops(LootTable table, int pulls) {
    List<Drop> drops = new ArrayList<>();
    Luck luck = table.start(Rng.of(1));
    while (luck.pulls() < pulls) {
      Step.Accepted<Luck, Drop> step = table.pull(luck);
      drops.addAll(step.events());
      luck = step.state();
    }
    return drops;
  }

  /** Writes each drop as its tier, with a star if it is featured. */
  private static String spelled(LootTable table, int pulls) {
    return String.join(
        "",
        drops(table, pulls).stream()
            .map(drop -> drop.tier() + (drop.featured() ? "*" : ""))
            .toList());
  }

  private static LootOdds odds(int five, int four, int missed) {
    return BANNER.nextOdds(
        BANNER.start(Rng.of(1), Map.of("five", five, "four", four), Map.of("five", missed)));
  }

  @Test
  void softPityAddsItsStepOnceAtSoftFrom() {
    assertThat(odds(72, 7, 0).tiers())
        .containsExactly(entry("five", 0.006), entry("four", 0.051), entry("three", 0.943));
    assertThat(odds(73, 8, 0).tiers())
        .containsExactly(entry("five", 0.066), entry("four", 0.561), entry("three", 0.373));
  }

  @Test
  void aTierTakesNoMoreThanTheBetterOnesLeave() {
    assertThat(odds(74, 9, 0).tiers().values()).containsExactly(0.126, 0.874, 0.0);
    assertThat(odds(89, 9, 0).tiers().values()).containsExactly(1.0, 0.0, 0.0);
  }

  @Test
  void theOddsOfAnItemFollowTheGuaranteeAndItsWeight() {
    assertThat(odds(89, 0, 0).items())
        .contains(entry("comet-heron", 0.5), entry("ashen-regent", 0.125));
    assertThat(odds(89, 0, 1).items())
        .contains(entry("comet-heron", 1.0), entry("ashen-regent", 0.0));
    assertThat(odds(0, 0, 0).items().get("reed-cloak")).isCloseTo(0.943 * 0.3, within(1e-12));
  }

  @Test
  void aBetterTierPushesAGuaranteedOneToTheNextPullUnlessItResetsIt() {
    String tiers = "[{id: A, chance: 0, hardAt: 6}, {id: b, chance: 0, hardAt: 3}, {id: o}]";

    assertThat(spelled(table(tiers, false), 13)).isEqualTo("oobooAbooboAb");
    assertThat(spelled(table(tiers, true), 13)).isEqualTo("oobooAoobooAo");
  }

  @Test
  void aBetterDropLeavesTheCountOfMissesAlone() {
    String tiers = "[{id: A, chance: 0, hardAt: 2}, {id: b, featured: 0, guaranteeAfter: 2}]";

    assertThat(spelled(table(tiers, true), 12)).isEqualTo("bAbAb*AbAbAb*A");
  }

  @Test
  void aChangeToTheItemsShiftsNoOtherRoll() {
    LootTable bare =
        new LootTable(Packs.load(new LootPackType(), PackChoice.DEFAULT.set("items=[]")).content());

    assertThat(spelled(bare, 2000)).contains("five*").isEqualTo(spelled(BANNER, 2000));
    assertThat(drops(bare, 10)).allMatch(drop -> drop.item().isEmpty());
  }

  @Test
  void pityCarriesOverToAnotherTableByTheIdsOfItsTiers() {
    LootTable other =
        table("[{id: six, chance: 0}, {id: five, chance: 0, hardAt: 72}, {id: rest}]", false);
    Luck luck = BANNER.start(Rng.of(1), Map.of("five", 70, "four", 3), Map.of());

    Step.Accepted<Luck, Drop> first = other.pull(luck);
    Step.Accepted<Luck, Drop> second = other.pull(first.state());

    assertThat(first.events().get(0).tier()).isEqualTo("rest");
    assertThat(second.events().get(0).tier()).isEqualTo("five");
    assertThat(second.state().since("four")).isEqualTo(5);
  }

  @Test
  void aPlayerOfFormat1StillOpens() {
    Path golden =
        Path.of(
            System.getProperty("azar.root"), "rules-data/src/test/resources/golden/luck-1.json");

    Luck luck = LuckFile.read(InputFile.of(golden));

    assertThat(luck)
        .isEqualTo(
            new Luck(
                12,
                ImmutableList.of(new Luck.Pity("five", -70, 1), new Luck.Pity("four", 9, 0)),
                Rng.of(7)));
    assertThat(luck.since("five")).isEqualTo(82);
    assertThat(golden).hasContent(LuckFile.text(luck));
  }
}
