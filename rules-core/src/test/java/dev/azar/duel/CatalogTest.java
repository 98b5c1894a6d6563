package dev.azar.duel;

import static dev.azar.duel.SmallPack.CROWN;
import static dev.azar.duel.SmallPack.DRYAD;
import static dev.azar.duel.SmallPack.GOD;
import static dev.azar.duel.SmallPack.GOLEM;
import static dev.azar.duel.SmallPack.HEAD;
import static dev.azar.duel.SmallPack.MIRROR;
import static dev.azar.duel.SmallPack.PACK;
import static dev.azar.duel.SmallPack.PLAIN;
import static dev.azar.duel.SmallPack.RIDER;
import static dev.azar.duel.SmallPack.SEER;
import static dev.azar.duel.SmallPack.SQUIRE;
import static dev.azar.duel.SmallPack.SWORD;
import static dev.azar.duel.SmallPack.TAIL;
import static dev.azar.duel.SmallPack.TITAN;
import static dev.azar.duel.SmallPack.WHELP;
import static dev.azar.duel.SmallPack.fusion;
import static dev.azar.duel.SmallPack.pools;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.kernel.Rng;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatalogTest {
  private final Catalog catalog = PACK.catalog();

  @Test
  void cardsAreFoundByNumberByAnySpellingAndByPassword() {
    assertThat(List.of("2", " 002", "WHÉLP", "whelp!"))
        .allMatch(text -> catalog.card(text).id() == WHELP);
    assertThat(List.of("00007002", "7002"))
        .allMatch(text -> catalog.findByPassword(text).orElseThrow().cost() == 20);
    assertThat(catalog.findByPassword("7099")).isEmpty();
    assertThat(catalog.terrain("Crags")).isOne();
    assertThatThrownBy(() -> catalog.card("Welp"))
        .hasMessage("there is no card \"Welp\". Did you mean \"Whelp\"?");
  }

  @Test
  void theRuleWithTheLowestBoundThatBothAreBelowApplies() {
    Catalog ruled =
        SmallPack.builder()
            .addFusionRules(new FusionRule("Dragon", "Warrior", OptionalInt.empty(), "Titan"))
            .build()
            .catalog();

    assertThat(ruled.fusion(WHELP, SQUIRE).map(Card::id)).contains(RIDER);
    assertThat(ruled.fusion(RIDER, SQUIRE).map(Card::id)).contains(TITAN);
    assertThat(ruled.fusion(WHELP, GOD)).isEmpty();
  }

  @Test
  void aListedFusionBeatsTheRulesAndMayForbidOne() {
    assertThat(
            SmallPack.builder()
                .addFusions(fusion(WHELP, SQUIRE, GOD))
                .build()
                .catalog()
                .fusion(SQUIRE, WHELP)
                .map(Card::id))
        .contains(GOD);
    assertThat(
            SmallPack.builder()
                .addFusions(new Fusion("Whelp", "Squire", Optional.empty()))
                .build()
                .catalog()
                .fusion(SQUIRE, WHELP))
        .isEmpty();
  }

  @Test
  void aPairMayBeListedTwiceWithOneResult() {
    Catalog twice = SmallPack.builder().addFusions(fusion(GOLEM, RIDER, TITAN)).build().catalog();

    assertThat(twice.fusion(RIDER, GOLEM).map(Card::id)).contains(TITAN);
  }

  @Test
  void anEquipFitsItsGroupsAndItsCardsButNotItsExceptions() {
    assertThat(catalog.cards())
        .filteredOn(card -> catalog.fits(SWORD, card.id()))
        .map(Card::id)
        .containsExactly(SQUIRE, RIDER, GOD);
    assertThat(catalog.fits(CROWN, TAIL)).isTrue();
    assertThat(catalog.fits(CROWN, HEAD)).isFalse();
  }

  @Test
  void aDeckTableOfThirteenCardsIsRefusedAndOneOfFourteenDeals() {
    assertThatThrownBy(() -> withDeckOf(13))
        .hasMessage(
            "pools[0]: the deck table of rival 1 has 13 cards, but a deck of 40 with at most 3 of each needs 14. Add more.");
    Decks decks = new Decks(withDeckOf(14).catalog());
    assertThat(
            decks
                .dealAsConsole(decks.starter(Rng.of(1)), new Opponent.Computer(PLAIN), 0)
                .rival()
                .size())
        .isEqualTo(40);
  }

  @Test
  void aStarterTableThatCouldRunOutIsRefused() {
    // Table 1 may take all three Squires, and would leave table 2 nothing to give.
    assertThatThrownBy(
            () ->
                SmallPack.builder()
                    .starterDraws(List.of(39, 1))
                    .addStarters(new StarterRow(2, "Squire", 2048))
                    .build())
        .hasMessageContaining("starter table 2 may run out");
  }

  @Test
  void everyFaultOfAPackIsListedAtOnce() {
    assertThatThrownBy(
            () ->
                SmallPack.builder()
                    .addFusions(
                        new Fusion("Squire", "Golem", Optional.of("Titen")),
                        fusion(GOLEM, RIDER, GOD))
                    .addFusionRules(new FusionRule("Dragn", "Rock", OptionalInt.empty(), "Burn"))
                    .rituals(List.of())
                    .addPools(new PoolRow(PLAIN, "Blaze", 0, 2, 0, 0))
                    .build())
        .hasMessage(
            """
            fusionRules[1].result: Burn is no monster card. Name one that is.
            fusionRules[1].first: there is no type or tag "Dragn". Did you mean "Dragon"?
            fusions[4].result: there is no card "Titen". Did you mean "Titan"?
            fusions[0]: 4 and 3 have two results; this is the first.
            fusions[5]: 4 and 3 have two results; this is the second. Change or remove one.
            cards[24]: the ritual Rite has no recipe. Add a row to the rituals.
            pools[0]: the POW table of rival 1 sums to 2050, not 2048. Take 2 off its weights.""");
  }

  @Test
  void theOrderOfTheRulesDoesNotDecideBetweenTheirBounds() {
    Catalog reversed =
        SmallPack.builder()
            .fusionRules(
                List.of(
                    new FusionRule("Dragon", "Warrior", OptionalInt.empty(), "Titan"),
                    PACK.fusionRules().get(0)))
            .build()
            .catalog();

    assertThat(reversed.fusion(WHELP, SQUIRE).map(Card::id)).contains(RIDER);
  }

  @Test
  void aTypeWithNoMonsterYetMayBeNamed() {
    Catalog fishy =
        SmallPack.builder()
            .addTypes("Fish")
            .addFusionRules(new FusionRule("Fish", "Rock", OptionalInt.empty(), "God"))
            .build()
            .catalog();

    assertThat(fishy.fusion(GOLEM, GOLEM)).isEmpty();
  }

  @Test
  void ofTwoChainsWithEqualAttackTheBetterDefenceComesFirst() {
    assertThat(new Combos(catalog).best(List.of(SQUIRE, DRYAD), Terrain.NONE))
        .map(Combo::result)
        .containsExactly(DRYAD, SQUIRE);
  }

  private static DuelPack withDeckOf(int cards) {
    Stream<PoolRow> narrow =
        IntStream.rangeClosed(1, cards)
            .mapToObj(
                card ->
                    card == 1
                        ? new PoolRow(PLAIN, "1", 2049 - cards, 2048, 2048, 2048)
                        : new PoolRow(PLAIN, "" + card, 1, 0, 0, 0));
    return SmallPack.builder()
        .pools(Stream.of(narrow, pools(SEER), pools(MIRROR)).flatMap(rows -> rows).toList())
        .build();
  }
}
