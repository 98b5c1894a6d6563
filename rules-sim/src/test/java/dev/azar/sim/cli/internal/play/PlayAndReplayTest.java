package dev.azar.sim.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.azar.data.InputFile;
import dev.azar.data.ReplayFile;
import dev.azar.kernel.Replay;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayAndReplayTest {
  @TempDir Path folder;

  @Test
  void twoPeoplePlayInAnyNotationAndTheSaveVerifies() {
    Path save = folder.resolve("game.json");

    String screen =
        Cli.typing("f3\ne7e5\ng2-g4\nQh4#\n", "play", "chess", "--seat", "0,1", "--save", save)
            .ok();

    assertThat(screen)
        .contains("1  R N B Q K B N R", "Checkmate.")
        .endsWith("Black wins by checkmate.\n");
    assertThat(Cli.run("verify", save).ok()).contains("ok, 4 steps");
    assertThat(Cli.run("replay", save).ok()).contains("Step 4, Black: d8h4");
  }

  @Test
  void undoTakesBackTheBotsReplyTooAndASaveResumes() {
    Path save = folder.resolve("game.json");

    assertThat(
            Cli.typing("undo\nmoves g1\ne2e5\ne4\nundo\nd4\n", "play", "chess", "--save", save)
                .ok())
        .contains("nothing to undo", "g1f3  g1h3", "Your pawn cannot play e2e5.");
    assertThat(actions(save)).hasSize(2).startsWith("d2d4");
    assertThat(Cli.typing("concede\n", "play", "chess", "--save", save).ok())
        .endsWith("You concede. Black wins.\n");
    assertThat(actions(save)).hasSize(3).startsWith("d2d4");
  }

  @Test
  void aSeatsReplayKeepsTheFog() {
    Path save = folder.resolve("fog.json");
    Cli.typing("a3\n", "play", "purgatory", "--set", "chapters[0].fog=true", "--save", save).ok();

    assertThat(Cli.run("replay", save, "--seat", 0).ok())
        .contains("Black moves in the fog.", "8  ~ ~ ~")
        .doesNotContain(actions(save).get(1));
    assertThat(Cli.run("replay", save).ok()).contains(actions(save).get(1));
  }

  @Test
  void aReplayWithOneActionChangedFailsAtThatStep() throws IOException {
    Path save = edited("g2g4", "g2g3");

    Cli verify = Cli.run("verify", save);

    assertThat(verify.status()).isEqualTo(1);
    assertThat(verify.out()).contains("step 3 differs").doesNotContain("other rules");
  }

  @Test
  void aReplayOfAnotherRulesVersionThatDiffersSaysSo() throws IOException {
    Path save = edited("g2g4", "g2g3");
    Files.writeString(save, Files.readString(save).replace("\"version\":1}", "\"version\":0}"));

    assertThat(Cli.run("verify", save).out()).contains("made under other rules");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"format\": 2 | \"format\": 3 | from a newer Azar",
        "\"azar\": \"replay\" | \"azar\": \"save\" | not an Azar replay",
        "\"seed\" | \"sede\" | seed",
        "\"name\":\"chess\" | \"name\":\"chss\" | Did you mean \"chess\"?",
        "RNBQKBNR w | RNBQKBN w | rank 1 has 7 squares",
        "RNBQKBNR w | RNBQKBNR x | setup cannot be played",
        "\"action\":\"e7e5\", | '' | steps.action: this value is missing"
      })
  void aDamagedSaveGetsAClearErrorAndIsLeftAsItIs(String from, String to, String cause)
      throws IOException {
    Path save = edited(from, to);
    // Without its digest, as in format 1, a setup is judged by what it says.
    String before = Files.readString(save).replaceAll(".*setupDigest.*\n", "");
    Files.writeString(save, before);

    assertThat(Cli.run("play", "chess", "--save", save).refusal()).contains(save.toString(), cause);
    assertThat(save).hasContent(before);
  }

  @Test
  void aReplayCutShortAnywhereIsRefused() throws IOException {
    Path save = edited("", "");
    String whole = Files.readString(save).strip();

    for (int length = 1; length < whole.length(); length += 7) {
      Files.writeString(save, whole.substring(0, length));
      assertThat(Cli.run("verify", save).refusal())
          .as(whole.substring(0, length))
          .contains(save.toString(), "cut short");
    }
  }

  @Test
  void aReplayOfACustomPackAsksForThatPack() throws IOException {
    Path pack = folder.resolve("pack");
    Path save = folder.resolve("duel.json");
    Cli.run("pack", "export", "purgatory", pack).ok();
    Files.writeString(
        pack.resolve("pack.yaml"),
        Files.readString(pack.resolve("pack.yaml")).replace("steps: 2", "steps: 1"));
    Cli.typing("auto\n", "play", "purgatory-duel", "--pack", pack, "--save", save).ok();

    assertThat(Cli.run("pack", "check", pack).ok()).contains("no faults");
    assertThat(Cli.run("pack", "export", "purgatory", pack).refusal()).contains("not empty");
    assertThat(Cli.run("verify", save).refusal()).contains("--pack");
    assertThat(Cli.run("verify", save, "--pack", pack).ok()).contains("ok, 1 step");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sim purgatory --pice Qh7 | Did you mean \"--piece\"?",
        "sim purgatori | Did you mean \"purgatory\"?",
        "smi | Did you mean \"sim\"?",
        "sim purgatory --bot gredy | Did you mean \"greedy\"?",
        "sim purgatory --set death.stepz=1 | Did you mean \"steps\"?",
        "sim purgatory --set death.steps=two | \"two\" is not a whole number",
        "sim purgatory --pack ordeel | default, ordeal",
        "sim purgatory -n 0 | --trials must be from 1",
        "sim purgatory --from nowhere.pgn | nowhere.pgn: cannot read it",
        "perft 1 --fen 8/8 | --fen: a FEN needs",
        "play dial | \"dial\" is a world",
        "play chess --seat 2 | --seat must be from 0 to 1"
      })
  void badUsageGetsAClearMessage(String line, String message) {
    assertThat(Cli.run(Splitter.on(' ').splitToList(line).toArray()).refusal()).contains(message);
  }

  @Test
  void listCheckAndPerftSayWhatTheyFound() {
    assertThat(Cli.run("list").ok())
        .containsPattern("(?m)^game +chess ")
        .containsPattern("(?m)^scenario +purgatory-campaign ");
    assertThat(Cli.run("check", "purgatory-duel", "-n", 2).ok())
        .contains("the laws hold in 2 random matches");
    assertThat(Cli.run("perft", 3).ok()).endsWith("\n8902\n");
  }

  private Path edited(String from, String to) throws IOException {
    Path save = folder.resolve("game.json");
    Cli.typing("f3\ne5\ng4\nQh4\n", "play", "chess", "--seat", "0,1", "--save", save).ok();
    Files.writeString(save, Files.readString(save).replace(from, to));
    return save;
  }

  private static List<String> actions(Path save) {
    return Lists.transform(
        ReplayFile.read(InputFile.of(save)).replay().steps(), Replay.Entry::action);
  }
}
