package dev.azar.sim.loot;

import static dev.azar.sim.loot.ExactLootTest.items;
import static dev.azar.sim.loot.ExactLootTest.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A table or a question that makes no sense gets a message, and never a hang or a number. */
class LootRefusalsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tiers.four.chance=99.5%          | sum to 100.1%, which is past 100%
          tiers.five.softFrom=91           | is 91, which is past hardAt (90)
          items.comet-heron.featured=no    | five has no featured item
          items.comet-heron.weight=0       | five has no featured item
          items.ember-newt.featured=yes    | its tier, four, has no "featured"
          items.ember-newt.tier=for        | "for" is not one of the tiers five, four, three
          tiers.three.chance=90%           | takes what is left, which is 94.3%
          tiers.three.hardAt=5             | pity cannot raise it
          tiers.four.guaranteeAfter=1      | has no "featured"
          tiers.five.featured=150%         | must be from 0% to 100%, but is 150%
          """)
  void aFaultyTableIsRefused(String set, String message) {
    assertThat(run("exact loot", set).refusal()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --goal comet-herron                           | Did you mean "comet-heron"?
          --goal four:featured                          | can never drop
          --goal ember-newt --set items.ember-newt.weight=0 | its weight is 0
          --goal five:all --set tiers.five.featured=100% | every five is featured
          --goal three --set tiers.four.chance=99.4%    | the better tiers take every pull
          --since five=90                               | --since: five always drops by pull 90
          --since five                                  | --since: "five" is not TIER=N
          --since five=1 --since Five=2                 | names five twice
          --missed five=2                               | --missed: five has a guarantee after 1
          --copies 0                                    | --copies: must be from 1 to 1000
          """)
  void aSenselessQuestionIsRefusedByEveryCommand(String options, String message) {
    for (String command : List.of("sim", "exact", "play")) {
      assertThat(run(command + " loot " + options).refusal()).contains(message);
    }
  }

  @Test
  void aTierThatTheOthersStarveCanNeverDrop() {
    String inTurn = "{id: a, chance: 0, hardAt: 2}, {id: b, chance: 0, hardAt: 2}";
    String tooLate = "{id: a, chance: 1%, hardAt: 5}, {id: b, chance: 0, hardAt: 9}";

    assertThat(run("sim loot --goal c", "items=[]", "tiers=[" + inTurn + ", {id: c}]").refusal())
        .contains("stops dropping for good");
    assertThat(
            run(
                    "sim loot --goal b",
                    "items=[]",
                    "betterResets=true",
                    "tiers=[" + tooLate + ", {id: c}]")
                .refusal())
        .contains("b can never drop");
  }

  @Test
  void aQuestionWithTooManyStatesPointsToSimWhichAnswersIt() {
    String[] collection = {
      "tiers=[{id: a}]", items("a", IntStream.rangeClosed(100, 130).toArray())
    };
    String pity = ", chance: 20%, hardAt: 30}, ";
    String[] counters = {
      "items=[]",
      "tiers=[{id: a" + pity + "{id: b" + pity + "{id: c" + pity + "{id: d" + pity + "{id: e}]"
    };

    assertThat(run("exact loot --goal a:all", collection).refusal())
        .contains("31 items of a has too many states", "azar sim loot");
    assertThat(run("exact loot", counters).refusal()).contains("too many states", "azar sim loot");
    assertThat(run("sim loot -n 10 --goal a:all", collection).ok()).contains("31 items of a");
    assertThat(run("sim loot -n 10 --goal d", counters).ok()).contains("tier.e");
  }

  @Test
  void aListPastItsLimitIsRefusedBeforeItsEntriesAreRead(@TempDir Path folder) throws IOException {
    Cli.run("pack", "export", "loot", folder.resolve("banner")).ok();
    Files.writeString(
        folder.resolve("banner/items.csv"), "id,tier\n" + "twin,six\n".repeat(10_001));

    assertThat(Cli.run("pack", "check", folder.resolve("banner")).refusal().strip())
        .hasLineCount(1)
        .endsWith("items: there are 10001 entries, more than the limit of 10000.");
  }

  @Test
  void aFaultInTheItemsNamesItsFileAndLine(@TempDir Path folder) throws IOException {
    Cli.run("pack", "export", "loot", folder.resolve("banner")).ok();
    Path items = folder.resolve("banner/items.csv");
    Files.writeString(items, Files.readString(items).replace("ashen-regent,five", "x,six"));

    assertThat(Cli.run("pack", "check", folder.resolve("banner")).refusal())
        .contains("items.csv:3: ", "\"six\" is not one of the tiers");
  }

  @Test
  void itemsAsASpreadsheetSavesThemGiveTheSameAnswer(@TempDir Path folder) throws IOException {
    Path pack = folder.resolve("banner");
    Cli.run("pack", "export", "loot", pack).ok();
    String saved =
        Files.readString(pack.resolve("items.csv"))
            .replace("id,tier,weight,featured", "Spring banner,,,\n,,,\nID,Tier,Weight,Featured")
            .replace(",five,", ",Five,")
            .replace("yes", "TRUE")
            .replace(",no", ",")
            .replace(",", ";")
            .replace("\n", "\r\n");
    Files.writeString(pack.resolve("items.csv"), "\uFEFF" + saved + ";;;\r\n");

    assertThat(Cli.run("exact", "loot", "--goal", "five:all", "--pack", pack).ok())
        .isEqualTo(run("exact loot --goal five:all").ok());
  }
}
