package dev.azar.sim.voyage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.data.LoadedGame;
import dev.azar.data.fishing.FishingPackType;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Rng;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VoyageCommandsTest {
  @TempDir Path folder;

  private Path exported() {
    Path pack = folder.resolve("pack");
    Cli.run("pack", "export", "quests", pack).ok();
    return pack;
  }

  private static Map<String, String> contents(Path root) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(root.relativize(file).toString(), Files.readString(file));
      }
    }
    return files;
  }

  private static void edit(Path file, String from, String to) throws IOException {
    assertThat(file).content(UTF_8).contains(from);
    Files.writeString(file, Files.readString(file).replace(from, to));
  }

  @Test
  void theBotFinishesEveryQuestAndTheIslandsCastsAddUp() {
    JsonNode result = Cli.run("sim", "quests", "-n", 8, "--format", "json").json();

    assertThat(result.at("/metrics/finished/value").asDouble()).isEqualTo(1);
    assertThat(result.get("groups")).hasSize(4);
    assertThat(
            result.get("groups").findValues("casts").stream()
                .mapToDouble(casts -> casts.get("value").asDouble())
                .sum())
        .isCloseTo(result.at("/metrics/casts/value").asDouble(), within(0.01));
  }

  @Test
  void aPlayerTalksTakesAQuestFishesAndFinishesIt() {
    Path save = folder.resolve("save.json");

    assertThat(Cli.typing("talk to Marta\n1\nfish\n", "play", "fishing", "--save", save).ok())
        .contains(
            "Marta: You'll be Inés's grandchild.",
            "* New quest: Feed the Cat.",
            "* Feed the Cat is ready for Marta.");
    assertThat(
            Cli.typing(
                    "finish feed the cat\nbait shrimp\nmoves\n", "play", "fishing", "--save", save)
                .ok())
        .contains("* You receive 30 coins.", "Your gear: Cane Pole, Shrimp.", "take ask-around");
  }

  @Test
  void theGameKeepsTheLaws() {
    LoadedGame game = LoadedGame.of("fishing");

    assertThat(game.checkLaws(Map.of(), Rng.of(1), 60)).isEmpty();
  }

  @Test
  void regeneratingGivesTheSameBytesAndChangesNoAuthoredFile() throws IOException {
    Path pack = exported();
    Files.writeString(
        pack.resolve("authored/conversations/eli.yaml"), "{id: eli, scenes: [{id: mine}]}");
    Map<String, String> before = contents(pack);
    Files.delete(pack.resolve("generated/quests.yaml"));
    Files.writeString(pack.resolve("generated/conversations/eli.yaml"), "tampered");

    assertThat(Cli.run("pack", "generate", pack, "--check").status()).isEqualTo(1);
    assertThat(Cli.run("pack", "generate", pack).ok()).contains("Wrote generated/quests.yaml.");
    assertThat(contents(pack)).isEqualTo(before);
    assertThat(Cli.run("pack", "generate", pack, "--check").ok()).contains("up to date");
    assertThat(Cli.run("graph", "dialogue", "eli", "--pack", pack).ok())
        .contains("s0[\"mine\"]")
        .doesNotContain("s1");
  }

  @Test
  void whatARemovedSourceMadeIsRemovedAndNothingElse() throws IOException {
    Path pack = exported();
    Files.delete(pack.resolve("sources/transcripts/eli.txt"));
    Files.writeString(pack.resolve("generated/notes.txt"), "mine");

    assertThat(Cli.run("pack", "generate", pack).ok())
        .contains("Removed generated/conversations/eli.yaml.", "16 conversations");
    assertThat(pack.resolve("generated/notes.txt")).exists();
  }

  @Test
  void faultsInSourcesAreAllListedAndNothingIsWritten() throws IOException {
    Path pack = exported();
    Map<String, String> before = contents(pack.resolve("generated"));
    edit(pack.resolve("sources/quests.csv"), "catch 3 fish", "catch three fish");
    edit(pack.resolve("sources/transcripts/eli.txt"), "-> who", "-> whom");
    edit(pack.resolve("sources/transcripts/bas.txt"), "Post office", "Post");

    assertThat(Cli.run("pack", "generate", pack).refusal())
        .contains("quests.csv:2: ", "is no objective", "eli.txt:5: there is no scene \"whom\"");
    assertThat(contents(pack.resolve("generated"))).isEqualTo(before);
  }

  @Test
  void aSourceThatNothingIsMadeFromGetsAWarningButAnEditorsLitterDoesNot() throws IOException {
    Path pack = exported();
    Path sources = pack.resolve("sources");
    Files.createDirectory(sources.resolve("quests"));
    Files.writeString(sources.resolve("quests/later.csv"), "id,title,giver,island,objectives\n");
    Files.writeString(sources.resolve("transcripts/aksel.txt"), "# To be written.\n");
    for (String name : List.of("ines.docx", "~$ines.docx", "eli.txt~", ".eli.txt.swp")) {
      Files.writeString(sources.resolve("transcripts").resolve(name), "Hello.");
    }

    Cli run = Cli.run("pack", "generate", pack);

    assertThat(run.ok()).contains("up to date");
    assertThat(run.err().lines())
        .satisfiesExactly(
            line -> assertThat(line).endsWith("later.csv: skipped, since it has no quest."),
            line -> assertThat(line).endsWith("aksel.txt: skipped, since it has no scene."),
            line -> assertThat(line).contains("warning: ", "/ines.docx: skipped, since only"));
  }

  @Test
  void aFaultInWhatWasGeneratedIsReportedAtItsSource() throws IOException {
    Path pack = exported();
    Files.writeString(
        pack.resolve("sources/transcripts/eli.txt"),
        """
        # The ice cutter.
        [start one]
        * On. -> more

        \u200B== more
        [start two]
        === first if done:three
        == + start
        * Else. -> else [start four]
        == else
        [start five]
        === second if done:found

        [start six]
        """);
    Files.writeString(pack.resolve("sources/transcripts/elly.txt"), "Hello.");
    edit(pack.resolve("sources/quests.csv"), "Ask Around,marta", "Ask Around,martha");
    edit(pack.resolve("authored/quests.yaml"), "giver: eli", "giver: elli");

    assertThat(Cli.run("pack", "generate", pack).refusal().replace(pack + "/", "").lines())
        .map(line -> line.replaceAll("^(?:azar: )?(.*?): .*?\"(\\w+)\".*", "$1 $2"))
        .containsExactlyInAnyOrder(
            "sources/transcripts/eli.txt:2 one",
            "sources/transcripts/eli.txt:5 two",
            "sources/transcripts/eli.txt:7 three",
            "sources/transcripts/eli.txt:8 four",
            "sources/transcripts/eli.txt:10 five",
            "sources/transcripts/eli.txt:14 six",
            "sources/transcripts/elly.txt elly",
            "sources/quests.csv (ask-around) martha",
            "authored/quests.yaml:4 elli");
  }

  @Test
  void aBrokenStoryFailsTheCheckButPlainFishingNeverOpensIt() throws IOException {
    Path pack = exported();
    edit(pack.resolve("authored/quests.yaml"), "[thin-ice]", "[the-log]");

    assertThat(Cli.run("pack", "check", pack).refusal())
        .contains("authored/quests.yaml:6: ", "found -> the-log -> the-petrels-bell -> found");
    Files.writeString(pack.resolve("authored/quests.yaml"), "[not yaml");
    assertThat(
            Packs.load(new FishingPackType(), PackChoice.of(pack.toString())).content().islands())
        .hasSize(4);
  }

  @Test
  void bothGraphsExportAsMermaid() {
    assertThat(Cli.run("graph", "quests", "--set", "quests.ask-around.disabled=true").ok())
        .startsWith("flowchart TD\n  subgraph i0[\"Driftwood Cove\"]\n    q0[\"Feed the Cat\"]\n")
        .contains("  q0 --> q1\n", "  style q1 stroke-dasharray: 4\n", "  q10 -.-> i1\n");
    assertThat(Cli.run("graph", "dialogue", "marta").ok())
        .contains("start-here if open:feed-the-cat")
        .doesNotContain("lit, once");
    assertThat(Cli.run("graph", "dialogue", "marta", "--layer", "marta-lit").ok())
        .contains("lit, once");
    assertThat(Cli.run("graph", "dialogue", "martha").refusal())
        .contains("Did you mean \"marta\"?");
  }

  @Test
  void onlyBotsThatCanFinishAreSimulated() {
    assertThat(
            Cli.run("sim", "quests", "-n", 2, "--bot", "frugal", "--format", "json")
                .json()
                .at("/metrics/finished/value")
                .asDouble())
        .isEqualTo(1);
    assertThat(Cli.run("sim", "quests", "--bot", "random").refusal()).contains("greedy");
  }

  @Test
  void faultsInQuestsAndInConversationsAreListedTogether() throws IOException {
    Path pack = exported();
    edit(pack.resolve("authored/quests.yaml"), "giver: eli", "giver: elli");
    edit(
        pack.resolve("generated/conversations/marta.yaml"),
        "start feed-the-cat",
        "start feed-the-dog");

    assertThat(Cli.run("pack", "check", pack).refusal().lines())
        .satisfiesExactlyInAnyOrder(
            line -> assertThat(line).contains("authored/quests.yaml:4: ", "no person \"elli\""),
            line -> assertThat(line).contains("marta.yaml:", "no quest \"feed-the-dog\""));
  }
}
