package dev.azar.duel;

import static dev.azar.duel.SmallPack.BLAZE;
import static dev.azar.duel.SmallPack.PACK;
import static dev.azar.duel.SmallPack.PEAKS;
import static dev.azar.duel.SmallPack.PLAIN;
import static dev.azar.duel.SmallPack.pools;
import static dev.azar.duel.SmallPack.rival;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class PackCheckTest {
  private static final ImmutableList<String> NONE = ImmutableList.of();
  private static final ImmutableList<String> STARS = ImmutableList.of("Mars", "Sun");

  @Test
  void eachRowNamesEveryNumberThatIsOutOfBounds() {
    assertThat(paths(() -> new DuelLimits(0, 7, 8, 8, 0, 0, -1, 0)))
        .isEqualTo("life deck hand zones copies stat starBonus tableTotal");
    assertThat(paths(() -> new Terrain(64, "fog", NONE, NONE, NONE, -1))).isEqualTo("id amount");
    assertThat(paths(() -> new PoolRow(1, "1", -1, -1, -1, 32_769))).isEqualTo("deck pow bcd tec");
    assertThat(paths(() -> new StarterRow(1, "1", -1))).isEqualTo("weight");
    assertThat(paths(() -> new Rank("X", 0, 5, -1, DropTable.POW))).isEqualTo("grade starchips");
    assertThat(paths(() -> new ScoreBand(Counter.LIFE, -1, 1_000_001))).isEqualTo("from value");
    assertThat(paths(() -> new Scoring(0, 0, -1_000_001, 0))).isEqualTo("deckOut");
    assertThat(paths(() -> new RitualRecipe("Rite", STARS, "God"))).isEqualTo("materials");
  }

  @Test
  void anEffectsAmountIsPositive() {
    assertThat(
            List.<ThrowingCallable>of(
                () -> new CardEffect.Heal(0),
                () -> new CardEffect.Burn(0),
                () -> new CardEffect.Curse(-500),
                () -> new CardEffect.Swords(0),
                () -> new CardEffect.Equip(0)))
        .map(PackCheckTest::paths)
        .containsOnly("amount");
  }

  @Test
  void aCardIsAMonsterOrHasAnEffectButNotBoth() {
    Optional<CardEffect> effect = Optional.of(new CardEffect.Reveal());

    assertThat(paths(() -> card(4096, "?", "", -1, NONE, Optional.empty(), "12a")))
        .isEqualTo("id attack name password type stars");
    assertThat(
            List.<ThrowingCallable>of(
                () -> card(40, "A", "Rock", 0, NONE, effect, "1"),
                () -> card(40, "A", "", 1, NONE, effect, "1"),
                () -> card(40, "A", "", 0, STARS, effect, "1")))
        .map(PackCheckTest::paths)
        .containsOnly("effect");
  }

  @Test
  void aRivalNeedsThreeWeightsOfWhichOneIsAboveZero() {
    assertThat(
            List.<ThrowingCallable>of(
                () -> rival(PLAIN, 0, 0, 0),
                () -> rival(PLAIN, 5, -1, 0),
                () -> rival(PLAIN, 10_001, 0, 0)))
        .map(PackCheckTest::paths)
        .containsOnly("planOddsDominant planOddsOtherwise");
    assertThat(rival(PLAIN, 10_000, 0, 0).label()).isEqualTo("1 Rival 1");
  }

  @Test
  void aNumberANameAndAPasswordBelongToOneCard() {
    assertThat(paths(() -> SmallPack.builder().addCards(monster(34, "WHÉLP", "Rock", "1")).build()))
        .isEqualTo("cards[1].name cards[33].name");
    assertThat(paths(() -> SmallPack.builder().addCards(monster(1, "Imp", "Rock", "1")).build()))
        .startsWith("cards[0].id cards[33].id");
    assertThat(paths(() -> SmallPack.builder().addCards(monster(34, "7", "Rock", "7002")).build()))
        .isEqualTo("cards[33].name cards[1].password cards[33].password");
    assertThat(
            SmallPack.builder()
                .addCards(monster(34, "34", "ROCK", "1"))
                .build()
                .catalog()
                .card("34")
                .id())
        .isEqualTo(34);
  }

  @Test
  void typesStarsAndTerrainsMustBeKnownAndListedOnce() {
    assertThat(
            paths(
                () ->
                    SmallPack.builder()
                        .addTypes("rock")
                        .addStars(ImmutableList.of("sun"))
                        .addCards(
                            card(
                                34,
                                "Imp",
                                "Rok",
                                0,
                                ImmutableList.of("Mars", "Pluto"),
                                Optional.empty(),
                                "1"),
                            magic(35, new CardEffect.Destroy(Optional.of("Fish"), 0)),
                            magic(36, new CardEffect.ChangeTerrain("sea")))
                        .addTerrains(new Terrain(2, "fog", NONE, STARS.subList(0, 1), NONE, 500))
                        .build()))
        .contains(
            "stars ",
            "types ",
            "cards[33].type cards[33].stars cards[34].effect.type cards[35].effect.terrain",
            "terrains[1].helps");
  }

  @Test
  void bandsAndRanksMustRise() {
    assertThat(
            paths(
                () ->
                    SmallPack.builder()
                        .addScoreBands(new ScoreBand(Counter.FUSIONS, 1, 0))
                        .addRanks(new Rank("pow", 60, 4, 5, DropTable.POW))
                        .build()))
        .isEqualTo("scoreBands[3].from ranks[2].name ranks[3].name ranks[3].from");
    assertThat(paths(() -> SmallPack.builder().ranks(List.of()).build())).isEqualTo("ranks");
    assertThat(IntStream.of(-5, 29, 30, 59, 60).mapToObj(PACK.catalog()::rank))
        .map(Rank::name)
        .containsExactly("TEC", "TEC", "MID", "MID", "POW");
  }

  @Test
  void aTableNamesKnownRivalsAndEachCardOnce() {
    assertThat(
            paths(
                () ->
                    SmallPack.builder()
                        .addPools(
                            new PoolRow(9, "Squire", 0, 0, 0, 0),
                            new PoolRow(PLAIN, "Golem", 64, 0, 0, 0))
                        .addStarters(new StarterRow(2, "Squire", 1), new StarterRow(1, "Golem", 64))
                        .addRituals(PACK.rituals().get(0))
                        .build()))
        .isEqualTo(
            "rituals[0] rituals[1] pools[96].rival pools[3] pools[97]"
                + " starters[32].table starters[3] starters[33]");
    assertThat(paths(() -> SmallPack.builder().rivals(List.of()).pools(List.of()).build()))
        .isEqualTo("rivals");
  }

  @Test
  void aMisspeltCardIsOneFaultAndItsWeightStillCounts() {
    List<PoolRow> pools = new ArrayList<>(PACK.pools());
    pools.set(0, new PoolRow(PLAIN, "Sqire", 64, 2048, 0, 0));
    pools.set(1, new PoolRow(PLAIN, "Welp", 64, 0, 2048, 0));
    List<StarterRow> starters = new ArrayList<>(PACK.starters());
    starters.set(0, new StarterRow(1, "Sqire", 64));
    starters.set(1, new StarterRow(1, "Welp", 64));

    assertThat(paths(() -> SmallPack.builder().pools(pools).starters(starters).build()))
        .isEqualTo("pools[0].card pools[1].card starters[0].card starters[1].card");
  }

  @Test
  void aStarterDeckDrawsAWholeDeckFromFullTables() {
    assertThatThrownBy(() -> SmallPack.builder().starterDraws(List.of(39)).build())
        .hasMessage("starterDraws: they sum to 39, but a deck has 40 cards.");
    assertThatThrownBy(() -> SmallPack.builder().starterDraws(List.of(41, -1)).build())
        .hasMessageContainingAll(
            "starterDraws: none may be negative.",
            "starter table 2 sums to 0, not 2048. Add 2048 to its weights.");
  }

  @Test
  void aStarterTableMayGiveItsLastCopy() {
    DuelPack pack =
        SmallPack.builder()
            .starterDraws(List.of(37, 3, 0))
            .addStarters(new StarterRow(2, "Blaze", 2048), new StarterRow(3, "Blaze", 2048))
            .build();

    assertThat(new Decks(pack.catalog()).starter(Rng.of(1))).endsWith(BLAZE, BLAZE, BLAZE);
  }

  @Test
  void aHomeCardChangesTheTerrain() {
    List<Card> cards = new ArrayList<>(PACK.cards());
    cards.set(PEAKS - 1, monster(PEAKS, "Peaks", "Rock", "1"));

    assertThat(paths(() -> SmallPack.builder().cards(cards).build()))
        .isEqualTo("rivals[1].homeCard");
  }

  private static Card monster(int id, String name, String type, String password) {
    return card(id, name, type, 100, STARS, Optional.empty(), password);
  }

  private static Card magic(int id, CardEffect effect) {
    return card(id, "Magic " + id, "", 0, NONE, Optional.of(effect), "" + id);
  }

  private static Card card(
      int id,
      String name,
      String type,
      int attack,
      ImmutableList<String> stars,
      Optional<CardEffect> effect,
      String password) {
    return new Card(
        id,
        name,
        Optional.of(type).filter(given -> !given.isEmpty()),
        attack,
        0,
        stars,
        NONE,
        ImmutableList.of(),
        effect,
        Optional.of(password),
        0,
        Optional.empty());
  }

  private static String paths(ThrowingCallable making) {
    return String.join(
        " ",
        Lists.transform(
            catchThrowableOfType(InvalidValueException.class, making).faults(),
            InvalidValueException.Fault::path));
  }
}
