package dev.azar.data.duel;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.pack.Documents;
import dev.azar.data.pack.Packs;
import dev.azar.duel.Catalog;
import dev.azar.duel.DropTable;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.Ending;
import dev.azar.duel.Rank;
import dev.azar.duel.Row;
import dev.azar.duel.ScoreBand;
import dev.azar.duel.Scoring;
import dev.azar.duel.Terrain;
import dev.azar.kernel.Laws;
import dev.azar.kernel.Rng;
import java.util.List;
import org.junit.jupiter.api.Test;

class DuelGameTest {
  private static final DuelPack PACK = Packs.standard(new DuelPackType());

  @Test
  void theLawsHoldAgainstRivalsAndBetweenPeople() {
    Laws<DuelSetup> laws = Laws.of(new DuelGame(PACK), Json.codec());
    List<Integer> deck = RandomDuels.anyDeck(PACK.catalog(), Rng.of(1));
    List<DuelSetup> setups =
        List.of(
            DuelSetup.against(1, deck),
            DuelSetup.against(8, deck).on(6, true),
            DuelSetup.between(deck, RandomDuels.anyDeck(PACK.catalog(), Rng.of(2))));

    assertThat(setups)
        .allSatisfy(setup -> assertThat(laws.checkRandomMatch(setup, Rng.of(1), 80)).isEmpty());
  }

  @Test
  void searchBeatsGreedyWhichBeatsRandom() {
    int duels = 250;
    int greedy = RandomDuels.wins(PACK, "greedy", 13, duels).size();
    // 3.29 deviations of a difference of two counts, at their widest.
    int beyondChance = (int) (3.29 * Math.sqrt(2 * duels * 0.25));

    assertThat(RandomDuels.wins(PACK, "random", 13, duels)).hasSizeLessThan(greedy - beyondChance);
    assertThat(RandomDuels.wins(PACK, "search", 13, duels))
        .hasSizeGreaterThan(greedy + beyondChance);
  }

  @Test
  void tecEarnsTheTecTableFromAnEarlyRivalWhereGreedyDoesNot() {
    assertThat(RandomDuels.wins(PACK, "tec", 1, 200))
        .filteredOn(win -> win.rank().table() == DropTable.TEC)
        .hasSizeGreaterThan(100);
    assertThat(RandomDuels.wins(PACK, "greedy", 1, 200))
        .filteredOn(win -> win.rank().table() == DropTable.TEC)
        .hasSizeLessThan(5);
  }

  /** Against the table that the importer supplies, which needs none of the published data. */
  @Test
  void everyScoreOnBothSidesOfEachThresholdHasItsRank() {
    record Manifest(Scoring scoring) {}
    record Row(
        int turns,
        int effectiveAttacks,
        int defensiveWins,
        int faceDownPlays,
        int fusions,
        int equips,
        int pureMagic,
        int trapsTriggered,
        int cardsUsed,
        int remainingLp,
        String ending,
        int score,
        String rank,
        int starchips,
        String dropPool) {}
    Catalog catalog =
        new DuelPack.Builder()
            .from(PACK)
            .scoring(
                Documents.readSomeColumns(ClassicImporter.supplied("pack.yaml"), Manifest.class)
                    .get(0)
                    .scoring())
            .scoreBands(
                Documents.readRows(ClassicImporter.supplied("score-bands.csv"), ScoreBand.class))
            .ranks(Documents.readRows(ClassicImporter.supplied("ranks.csv"), Rank.class))
            .build()
            .catalog();
    InputFile file =
        new InputFile("ranks.csv", Resources.asByteSource(Resources.getResource("duel/ranks.csv")));

    assertThat(Documents.readSomeColumns(file, Row.class))
        .hasSize(64)
        .allSatisfy(
            row -> {
              List<Integer> counts =
                  List.of(
                      row.turns(),
                      row.effectiveAttacks(),
                      row.defensiveWins(),
                      row.faceDownPlays(),
                      row.fusions(),
                      row.equips(),
                      row.pureMagic(),
                      row.trapsTriggered(),
                      row.cardsUsed(),
                      row.remainingLp());
              int score =
                  catalog.score(
                      Ending.valueOf(row.ending().replace("LP_ZERO", "LIFE")),
                      counter -> counts.get(counter.ordinal()));
              Rank rank = catalog.rank(score);
              assertThat(score).isEqualTo(row.score());
              assertThat(rank.name()).isEqualTo(row.rank());
              assertThat(rank.grade()).isEqualTo("DCBAS".indexOf(row.rank().charAt(0)));
              assertThat(rank.starchips()).isEqualTo(row.starchips());
              assertThat(row.dropPool()).endsWithIgnoringCase(rank.table().name());
            });
  }

  @Test
  void theClassicTerrainsAreNumberedInOrderAndAnswerToBothTheirNames() {
    Catalog catalog =
        new DuelPack.Builder()
            .from(PACK)
            .terrains(Documents.readRows(ClassicImporter.supplied("terrains.csv"), Terrain.class))
            .build()
            .catalog();

    assertThat(List.of("none", "Forest", "Wasteland", "Mountain", "Sogen", "Umi", "Yami"))
        .map(catalog::terrain)
        .containsExactly(0, 1, 2, 3, 4, 5, 6);
    assertThat(List.of("0", "meadow", "sea", "dark"))
        .map(catalog::terrain)
        .containsExactly(0, 4, 5, 6);
  }
}
