package dev.azar.data.purgatory;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.azar.chess.Perft;
import dev.azar.chess.Position;
import dev.azar.chess.San;
import dev.azar.data.InputFile;
import dev.azar.data.SharedData;
import dev.azar.data.chess.ChessFiles;
import dev.azar.data.chess.RecordedGame;
import dev.azar.data.pack.Documents;
import dev.azar.purgatory.Champion;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against other people's games and counts, and python-chess's reading of them. */
@Tag("external")
class RealChessTest {
  record Mate(
      String file,
      int game,
      int plies,
      String lastSan,
      String lastUci,
      String movedPieceAfter,
      String movedTo,
      String checkKind,
      String promotion,
      String checkers,
      String finalFen) {}

  record Opinion(
      String file,
      int game,
      int mainlinePlies,
      String resultTag,
      String finalFen,
      Optional<String> firstError) {}

  /** Two counts are in the billions and take minutes, so they need {@code -Dazar.perft=full}. */
  @Test
  void perftEqualsThePublishedCounts() throws IOException {
    long most = "full".equals(System.getProperty("azar.perft")) ? Long.MAX_VALUE : 1_000_000_000;
    List<Runnable> checks = new ArrayList<>();
    String epd = "";
    for (String line : Files.readAllLines(SharedData.path("chess/tricky-standard.perft"))) {
      List<String> words = Splitter.on(' ').splitToList(line);
      epd = line.startsWith("epd") ? line.substring(4) : epd;
      if (line.startsWith("perft") && Long.parseLong(words.get(2)) <= most) {
        Position position = Position.parse(epd);
        checks.add(
            () ->
                assertThat(Perft.count(position, Integer.parseInt(words.get(1))))
                    .as(position + " " + line)
                    .isEqualTo(Long.parseLong(words.get(2))));
      }
    }

    assertThat(checks).hasSizeGreaterThan(30);
    checks.parallelStream().forEach(Runnable::run);
  }

  @ParameterizedTest
  @CsvSource({"white-mates-lichess.pgn, 295", "Morphy_UTF8.pgn, 23"})
  void everyMateHasTheExpectedPositionAndPiece(String name, int count) {
    InputFile file = InputFile.of(SharedData.path("chess/mates/" + name));
    List<Mate> expected =
        rows("chess/mates/expected.csv", Mate.class).stream()
            .filter(mate -> mate.file().equals(name))
            .sorted(Comparator.comparingInt(Mate::game))
            .toList();
    List<RecordedGame> games = new ArrayList<>();
    List<String> warnings = new ArrayList<>();

    ChessFiles.read(file, games::add, warnings::add);
    List<Champion> champions = Mates.read(file, warnings::add);

    assertThat(warnings).isEmpty();
    assertThat(champions).hasSize(count).hasSameSizeAs(expected);
    for (int i = 0; i < count; i++) {
      Mate mate = expected.get(i);
      RecordedGame game = games.get(mate.game() - 1);
      List<String> checkers = Splitter.on(' ').splitToList(mate.checkers());
      assertThat(game.end()).hasToString(mate.finalFen());
      assertThat(San.write(game.beforeLastMove().orElseThrow(), game.moves().get(mate.plies() - 1)))
          .isEqualTo(mate.lastSan());
      assertThat(champions.get(i))
          .hasToString(
              checkers.stream()
                  .filter(checker -> checkers.size() == 1 || checker.endsWith(mate.movedTo()))
                  .findFirst()
                  .orElseThrow());
    }
  }

  @Test
  void pgnAsPeopleSaveItAgreesWithASecondOpinionOrIsRefusedForARightReason() {
    List<Opinion> opinions = rows("chess/pgn-as-saved/second-opinion.csv", Opinion.class);
    Map<String, String> refused =
        Map.of(
            "bhlangonijr_err.pgn",
            "move 46... Kg2: it is not legal",
            "bhlangonijr_z0.pgn",
            "null move");

    assertThat(opinions).hasSize(27);
    for (Opinion opinion : opinions) {
      List<RecordedGame> games = new ArrayList<>();
      List<String> warnings = new ArrayList<>();
      ChessFiles.read(
          InputFile.of(SharedData.path("chess/pgn-as-saved/" + opinion.file())),
          games::add,
          warnings::add);
      if (refused.containsKey(opinion.file())) {
        assertThat(warnings).singleElement().asString().contains(refused.get(opinion.file()));
        continue;
      }
      assertThat(warnings).isEmpty();
      assertThat(games)
          .hasSameSizeAs(
              opinions.stream().filter(other -> other.file().equals(opinion.file())).toList());
      assertThat(games.get(opinion.game() - 1).moves()).hasSize(opinion.mainlinePlies());
      assertThat(games.get(opinion.game() - 1).end()).hasToString(opinion.finalFen());
      assertThat(games.get(opinion.game() - 1).tags()).containsEntry("Result", opinion.resultTag());
    }
  }

  private static <T> List<T> rows(String path, Class<T> row) {
    return Documents.readRows(InputFile.of(SharedData.path(path)), row);
  }
}
