package dev.azar.sim.duel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Joiner;
import dev.azar.data.Json;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.Packs;
import dev.azar.duel.Card;
import dev.azar.duel.CardTable;
import dev.azar.duel.Catalog;
import dev.azar.duel.DropTable;
import dev.azar.sim.Cli;
import dev.azar.sim.duel.internal.Drop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuelCommandsTest {
  private static final Catalog CATALOG = Packs.standard(new DuelPackType()).catalog();

  @TempDir Path folder;

  @Test
  void theScenarioGroupsByRivalAndItsRanksSumToItsWins() {
    JsonNode result = Cli.run("sim", "duel", "-n", 390, "--format", "json").json();
    double ranks =
        Stream.of("s", "a", "b", "c", "d")
            .flatMap(letter -> Stream.of(letter + "-pow", letter + "-tec"))
            .mapToDouble(
                rank ->
                    result
                        .required("metrics")
                        .required("rank." + rank)
                        .required("value")
                        .asDouble())
            .sum();

    assertThat(result.get("groups")).hasSize(39);
    assertThat(result.at("/groups/" + CATALOG.rival(17).label() + "/win/n").asInt()).isEqualTo(10);
    assertThat(ranks)
        .isPositive()
        .isCloseTo(result.at("/metrics/win/value").asDouble(), within(1e-8));
  }

  @Test
  void keptDuelsVerify() throws IOException {
    Cli.run("sim", "farm", "-n", 2, "--keep", folder).ok();
    Cli.run("sim", "duel", "-n", 4, "--rival", 2, "--bot", "random", "--keep", folder).ok();
    try (Stream<Path> kept = Files.list(folder)) {
      assertThat(kept)
          .hasSizeGreaterThan(1)
          .allSatisfy(replay -> assertThat(Cli.run("verify", replay).ok()).contains(": ok, "));
    }
  }

  @Test
  void farmingTakesAsManyWinsAsTheDropsWeightSays() {
    // With one table for every rank, the wins until a drop are geometric, with mean 1 / p.
    CardTable table = CATALOG.drops(1, DropTable.BCD);
    double p = (double) Collections.max(table.weights().values()) / table.total();
    String ranks = "ranks=[{name: any, from: 0, grade: 0, starchips: 1, table: bcd}]";

    JsonNode result = Cli.run("sim", "farm", "-n", 400, "--set", ranks, "--format", "json").json();

    assertThat(result.at("/metrics/wins/value").asDouble())
        .isCloseTo(1 / p, within(3.29 * Math.sqrt((1 - p) / 400) / p));
    assertThat(result.at("/metrics/duels/value").asDouble())
        .isGreaterThanOrEqualTo(result.at("/metrics/wins/value").asDouble());
  }

  @Test
  void farmingACardThatTheRivalNeverDropsIsRefusedWithThoseThatDo() {
    Card card =
        CATALOG.cards().stream()
            .filter(
                each ->
                    Drop.of(CATALOG, each).stream()
                        .findFirst()
                        .filter(drop -> drop.rival().id() > 1)
                        .isPresent())
            .findFirst()
            .orElseThrow();

    assertThat(Cli.run("sim", "farm", "--rival", 1, "--card", card.name()).refusal())
        .contains("never drops " + card.name(), "These do: ");
  }

  @Test
  void theWinsForAChanceAreTheFewestThatReachIt() {
    Drop drop = new Drop(CATALOG.rival(1), DropTable.POW, 152, 2048);
    Drop half = new Drop(CATALOG.rival(1), DropTable.POW, 1024, 2048);

    // (1896 / 2048) to the 9th is 0.4995, to the 30th 0.0989, and to the 60th 0.0098.
    assertThat(
            List.of(
                drop.winsFor(50),
                drop.winsFor(90),
                drop.winsFor(99),
                half.winsFor(50),
                half.winsFor(75)))
        .containsExactly(9L, 30L, 60L, 1L, 2L);
  }

  @Test
  void twoPeopleCanDuelAtOneKeyboard() {
    String out =
        Cli.typing("auto\n".repeat(2_000), "play", "duel", "--versus", "--seat", "0,1").ok();

    assertThat(out)
        .contains("--- Player 2 ---", "Player 2: 8,000 life", "You begin turn 2.", ", rank ");
  }

  @Test
  void aPlayerReadsYouAndTheRivalsName() {
    assertThat(Cli.typing("auto\n".repeat(12), "play", "duel", "--rival", 7).ok())
        .containsSubsequence("You place ", "Cassar begins turn 2.", "You begin turn 3.")
        .doesNotContain("Seat ");
  }

  @Test
  void badOptionsAreRefusedWithTheNearestName() {
    String name = CATALOG.rival(17).name();

    assertThat(Cli.run("sim", "duel", "--rival", name + "z").refusal())
        .contains("--rival: ", "Did you mean \"" + name + "\"?");
    assertThat(Cli.run("play", "duel", "--terrain", 9).refusal())
        .contains("--terrain: there is no terrain number 9.");
    assertThat(
            Cli.run("deal", "--rival", 1, "--deck", "x", "--console-seed", "4294967296").refusal())
        .contains("--console-seed: ");
    assertThat(Cli.run("sim", "duel", "--deck", folder.resolve("none.txt")).refusal())
        .contains("none.txt", "no such file");
  }

  @Test
  void aNameThatWouldBeReadAsAnotherNumberIsRefused() {
    assertThat(Cli.run("cards", "--set", "rivals[0].name=7").refusal())
        .contains("the name \"7\" would be read as another rival's number");
  }

  @Test
  void aMisspeltNameOfSeveralWordsIsMatchedWhole() {
    assertThat(Cli.run("cards", "kiln", "hatchlin").refusal())
        .contains("there is no card \"kiln hatchlin\". Did you mean \"Kiln Hatchling\"?");
    assertThat(Cli.run("cards", 2, "kiln hatchlin").refusal())
        .contains("there is no card \"kiln hatchlin\".");
    assertThat(Cli.run("sim", "farm", "--card", "kiln hatchlin").refusal())
        .startsWith("--card: there is no card");
  }

  @Test
  void aHandThatMakesNoMonsterIsToldSo() {
    assertThat(Cli.run("cards", 298, 299, 300, 301, 302, 303).ok())
        .contains("These cards make no monster.");
  }

  @Test
  void aPacksFaultsNameTheirFileAndLine() throws IOException {
    Path pack = folder.resolve("pack");
    Cli.run("pack", "export", "duel", pack).ok();
    Files.writeString(pack.resolve("fusions.csv"), "first,second,result\n1,2,3\n1,3,4000\n");
    Files.writeString(pack.resolve("starters.csv"), "table,card,weight\n1,1,2050\n");

    assertThat(Cli.run("pack", "check", pack).refusal())
        .contains(
            "fusions.csv:3: ",
            "there is no card number 4000.",
            "starters.csv:2: ",
            "sums to 2050, not 2048. Take 2 off");
  }

  @Test
  void anImportOfSomethingElseSaysWhatIsExpectedAndWritesNothing() throws IOException {
    Path pack = folder.resolve("pack");

    assertThat(Cli.run("pack", "import", folder, pack).refusal())
        .contains("cannot import", "cardinfo.json");
    Files.writeString(folder.resolve("cardinfo.json"), "[]");
    assertThat(Cli.run("pack", "import", folder, pack).refusal())
        .contains("it lacks droppool.json");
    assertThat(pack).doesNotExist();
  }

  @Test
  @Tag("external")
  void theImportedPackDealsAndAnswersAsTheConsole() throws IOException {
    Path pack = folder.resolve("classic");
    JsonNode dump =
        Json.read(Files.readString(Cli.sharedData("classic-checks/deals.json")), JsonNode.class)
            .get(0);
    Path deck =
        Files.writeString(
            folder.resolve("deck.txt"), Joiner.on('\n').join(dump.get("playerDeckBeforeShuffle")));

    assertThat(Cli.run("pack", "import", Cli.sharedData("classic"), pack).ok())
        .contains("722 cards, 25,146 fusions");
    JsonNode deal =
        Cli.run(
                "deal",
                "--pack",
                pack,
                "--rival",
                "heishin",
                "--deck",
                deck,
                "--console-seed",
                dump.get("seed"),
                "--format",
                "json")
            .json();
    assertThat(deal.get("player")).isEqualTo(dump.get("expectedPlayerDeck"));
    assertThat(deal.get("rival")).isEqualTo(dump.get("expectedRivalDeck"));
    assertThat(Cli.run("cards", "--pack", pack, "battle", "ox", "--format", "csv").ok())
        .contains("17,Kaiba,POW,152,0.07421875,9,30,60");
    JsonNode hand =
        Cli.run(
                "cards",
                "--pack",
                pack,
                "Baby Dragon",
                "Bolt Penguin",
                "Celtic Guardian",
                "--format",
                "json")
            .json();
    assertThat(hand.at("/chains/0/name").asText()).isEqualTo("Twin-headed Thunder Dragon");
    assertThat(hand.at("/given/0/name").asText()).isEqualTo("Sword Arm of Dragon");
  }
}
