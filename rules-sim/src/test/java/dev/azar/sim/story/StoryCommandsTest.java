package dev.azar.sim.story;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoryCommandsTest {
  private static final String SHORT_STORY =
      """
      start: ambush
      scenes:
        - {id: ambush, duel: {rival: 38, won: ambush, lost: camp}}
        - {id: camp, effects: unlock 38, shop: true, choices: [{id: on, text: Walk on, to: bridge}]}
        - {id: bridge, lines: ["{1}: Toll."], duel: {rival: 1, won: end}}
      """;

  @TempDir Path folder;

  @Test
  void theBotFinishesAndEveryDuelIsChargedToARival() {
    JsonNode result = Cli.run("sim", "story", "-n", 4, "--format", "json").json();
    JsonNode groups = result.get("groups");

    assertThat(result.at("/metrics/finished/value").doubleValue()).isEqualTo(1);
    assertThat(groups).hasSize(38);
    for (String metric : List.of("duels", "losses", "farmed")) {
      assertThat(
              groups
                  .valueStream()
                  .mapToDouble(group -> group.at("/" + metric + "/value").doubleValue())
                  .sum())
          .isCloseTo(result.at("/metrics/" + metric + "/value").doubleValue(), within(0.01));
    }
  }

  @Test
  void aCampaignStopsUnfinishedAtItsCap() {
    JsonNode metrics =
        Cli.run("sim", "story", "-n", 2, "--cap", 5, "--format", "json").json().get("metrics");

    assertThat(metrics.at("/finished/value").doubleValue()).isZero();
    assertThat(metrics.at("/duels/value").doubleValue()).isEqualTo(5);
  }

  @Test
  void theBotPlaysAnotherScriptAndItsKeptReplaysVerify() throws IOException {
    Path pack = shortStory();
    Path kept = folder.resolve("kept");

    JsonNode result =
        Cli.run("sim", "story", "--pack", pack, "-n", 3, "--keep", kept, "--format", "json").json();

    assertThat(result.at("/metrics/finished/value").doubleValue()).isEqualTo(1);
    assertThat(result.get("groups")).hasSize(2);
    try (Stream<Path> replays = Files.list(kept)) {
      assertThat(replays)
          .isNotEmpty()
          .allSatisfy(
              replay ->
                  assertThat(Cli.run("verify", replay, "--pack", pack).ok()).contains(": ok, "));
    }
  }

  @Test
  void aPersonPlaysToTheEndOverTwoSittings() throws IOException {
    Path pack = shortStory();
    Path save = folder.resolve("mine.json");

    String first =
        Cli.typing(
                "save\nduel\nforfeit\nsave\n1\nquit\n",
                "play",
                "story",
                "--pack",
                pack,
                "--name",
                "Ana",
                "--save",
                save)
            .ok();
    String second =
        Cli.typing("auto\n".repeat(2_000), "play", "story", "--pack", pack, "--save", save).ok();

    assertThat(first)
        .containsSubsequence(
            "You cannot save here.",
            "You lose to",
            "is now open in Free Duel.",
            "free 38",
            "Saved.",
            ": Toll.");
    assertThat(second).containsSubsequence(": Toll.", "You beat", "Ana finished the story in");
  }

  @Test
  void aHostsSaveIsLoadedAndANewerOneIsRefusedUntouched() throws IOException {
    String golden =
        Files.readString(
            Path.of(
                System.getProperty("azar.root"),
                "rules-data/src/test/resources/golden/story-save-1.json"));
    String newer = golden.replace("\"format\": 1", "\"format\": 99");
    Path save = Files.writeString(folder.resolve("save.json"), golden);
    assertThat(Cli.run("play", "story", "--load", save).ok()).contains("First qualifier");

    Files.writeString(save, newer);

    assertThat(Cli.run("play", "story", "--load", save).refusal())
        .contains("save.json", "from a newer Azar");
    assertThat(Cli.run("play", "story", "--save", save).refusal()).contains("save.json");
    assertThat(save).hasContent(newer);
  }

  private Path shortStory() throws IOException {
    Path pack = Files.createDirectory(folder.resolve("short"));
    Files.writeString(
        pack.resolve("pack.yaml"), "{format: 1, game: duel, name: short, extends: default}");
    Files.writeString(pack.resolve("story.yaml"), SHORT_STORY);
    return pack;
  }
}
