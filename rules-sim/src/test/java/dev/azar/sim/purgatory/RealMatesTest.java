package dev.azar.sim.purgatory;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RealMatesTest {
  @TempDir Path folder;

  @Test
  void eachRoundTakesEveryMateAndAnIllegalGameIsOnlyAWarning() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("games.txt"),
            """
        1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7 1-0
        1. e4 e5 2. Ke3 1-0
        1. f3 e5 2. g4 Qh4# 0-1
        1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nd7 5. Qe2 Ngf6 6. Nd6# 1-0
        """);

    Cli run = Cli.run("sim", "purgatory", "--from", file, "-n", 6, "--format", "json");

    assertThat(run.json().get("starts").intValue()).isEqualTo(2);
    assertThat(run.json().at("/groups/queen/win/n").intValue()).isEqualTo(3);
    assertThat(run.json().at("/groups/knight/win/n").intValue()).isEqualTo(3);
    assertThat(run.err()).contains(file + ":2: game 2 is skipped: move 2. Ke3");
  }

  @Test
  void aFileWithNoWhiteMateIsRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("games.pgn"), "1. f3 e5 2. g4 Qh4# 0-1");

    assertThat(Cli.run("sim", "purgatory", "--from", file).refusal())
        .contains(file + ": no game or position in it ends with White giving mate");
  }

  @Test
  void aCampaignIsPlayedToItsEndUnderBothPacks() {
    for (String pack : List.of("default", "ordeal")) {
      JsonNode result =
          Cli.run(
                  "sim",
                  "purgatory-campaign",
                  "--pack",
                  pack,
                  "--bot",
                  "search",
                  "-n",
                  2,
                  "--format",
                  "json")
              .json();

      assertThat(result.at("/metrics/win/value").doubleValue()).isEqualTo(1);
    }
  }

  @Test
  @Tag("external")
  void theLichessGamesGive295Starts() {
    JsonNode result =
        Cli.run(
                "sim",
                "purgatory",
                "--from",
                Cli.sharedData("chess/mates/white-mates-lichess.pgn"),
                "-n",
                2950,
                "--format",
                "json")
            .json();

    assertThat(result.get("starts").intValue()).isEqualTo(295);
    assertThat(result.get("groups").fieldNames())
        .toIterable()
        .containsExactly("queen", "rook", "bishop", "knight", "pawn");
  }
}
