package dev.azar.sim.duel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.data.duel.DuelOptions;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.Packs;
import dev.azar.duel.CardTable;
import dev.azar.duel.Catalog;
import dev.azar.duel.DropTable;
import dev.azar.duel.Rival;
import dev.azar.sim.Cli;
import dev.azar.sim.duel.internal.Drop;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lists of rivals, the story's terrains, and whom to farm. */
class RivalListsTest {
  private static final Catalog CATALOG = Packs.standard(new DuelPackType()).catalog();

  @Test
  void aListHasNumbersNamesAndRanges() {
    assertThat(ids("33..35")).containsExactly(33, 34, 35).isEqualTo(ids("33-35"));
    assertThat(ids("25, 21,1-2,21," + CATALOG.rival(9).name())).containsExactly(25, 21, 1, 2, 9);
    assertThat(ids("ALL")).hasSize(39);
    assertThatThrownBy(() -> ids("38..33")).hasMessageContaining("runs backwards. Write 33..38");
    assertThatThrownBy(() -> ids("33..99")).hasMessageContainingAll("--rival: ", "99");
    assertThatThrownBy(() -> ids(",")).hasMessageStartingWith("--rival: ");
  }

  @Test
  void theStoryPutsAHighMageOnHisShrinesLockedTerrainAndTheTournamentOnNone() {
    assertThat(duels(22, "--terrain", "story"))
        .isEqualTo(duels(22, "--terrain", "sea", "--lock-terrain"))
        .isNotEqualTo(duels(22));
    assertThat(duels(9, "--terrain", "story")).isEqualTo(duels(9));
  }

  @Test
  void withFiveDropsAWinHasFiveChances() {
    CardTable table = CATALOG.drops(1, DropTable.BCD);
    double once = (double) Collections.max(table.weights().values()) / table.total();
    double p = 1 - Math.pow(1 - once, 5);
    String ranks = "ranks=[{name: any, from: 0, grade: 0, starchips: 1, table: bcd}]";

    JsonNode result =
        Cli.run(
                "sim",
                "farm",
                "--rival",
                1,
                "--drops",
                5,
                "-n",
                300,
                "--set",
                ranks,
                "--format",
                "json")
            .json();

    assertThat(result.at("/metrics/wins/value").asDouble())
        .isCloseTo(1 / p, within(3.29 * Math.sqrt((1 - p) / 300) / p));
  }

  @Test
  void aListToFarmIsGroupedByTheRivalsThatDropTheCard() {
    Cli run =
        Cli.run("sim", "farm", "--rival", "all", "--max-duels", 1, "-n", 78, "--format", "json");
    int card = run.json().get("card").asInt();

    assertThat(run.json().get("groups").fieldNames())
        .toIterable()
        .containsExactlyElementsOf(
            Drop.of(CATALOG, CATALOG.card(card)).stream()
                .map(drop -> drop.rival().label())
                .distinct()
                .toList());
  }

  @Test
  @Tag("external")
  void aRunWithNoRivalSuggestsTheOneThatBestPicks(@TempDir Path folder) {
    Path pack = folder.resolve("classic");
    Cli.run("pack", "import", Cli.sharedData("classic"), pack).ok();

    Cli usual =
        Cli.run(
            "sim",
            "farm",
            "--pack",
            pack,
            "--card",
            713,
            "-n",
            1,
            "--max-duels",
            1,
            "--format",
            "json");
    JsonNode best =
        Cli.run(
                "sim",
                "farm",
                "--pack",
                pack,
                "--card",
                713,
                "-n",
                1,
                "--max-duels",
                1,
                "--rival",
                "best",
                "--format",
                "json")
            .json();

    assertThat(best.get("rival")).isNotEqualTo(usual.json().get("rival"));
    assertThat(usual.err()).contains("--rival best picks " + best.get("rival") + " ");
  }

  private static List<Integer> ids(String list) {
    return new DuelOptions(CATALOG).rivals(list).stream().map(Rival::id).toList();
  }

  private static JsonNode duels(int rival, Object... more) {
    Stream<Object> words = Stream.of("sim", "duel", "--rival", rival, "-n", 60, "--format", "json");
    return Cli.run(Stream.concat(words, Stream.of(more)).toArray()).json().get("metrics");
  }
}
