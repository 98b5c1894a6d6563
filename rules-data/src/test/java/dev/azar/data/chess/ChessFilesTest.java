package dev.azar.data.chess;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.ByteSource;
import dev.azar.chess.Position;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChessFilesTest {
  private static final String SCHOLARS_MATE = "[e2e4, e7e5, f1c4, b8c6, d1h5, g8f6, h5f7]";
  private static final String MOVES = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";
  private static final String GAME = "[Event \"Café\"]\n[White \"José\"]\n\n" + MOVES + " 1-0\n";

  private final List<RecordedGame> games = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(
      strings = {
        MOVES,
        "1.e4 e5 2.Bc4 Nc6 3.Qh5 Nf6?? 4.Qxf7++ 1–0",
        "London, 1851\n" + MOVES,
        "[Event \"Pasted\"] 1.&nbsp;e4 e5&nbsp;&nbsp;2. Bc4 Nc6 3.&nbsp;Qh5 Nf6 4. Qxf7#",
        "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7",
        "{Before} 1. e4 {across\nlines (with a bracket} 1... e5 ; to the end 2. d4\n2. Bc4 $1 Nc6$6 3. Qh5 ± Nf6 +- 4. Qxf7# *",
        "1. e4 e5 (1... c5 2. Nf3 (2. c3 {)} -- 1-0) d6) 2. Bc4(2. f4) Nc6 3. Qh5 Nf6 4. Qxf7#",
        "  [Event \"x\"]\n\n\t[Site \"a ] \"b\" \\\"]  [Round \"\"]\n%escape 1. d4\n" + MOVES,
        "[Event “Pasted”]<br>\n1. e4 e5 2. ♗c4 2…♞c6 3. ♕h5 ♞f6 4. ♕×f7‡ ½-½",
        "Game of the day, 2024\n```pgn\n" + MOVES + " 1-0\n```\nShare this page",
        "1. e2-e4 e7-e5 2. Bf1-c4 Nb8-c6 3. Qd1-h5 Ng8-f6 4. Qh5xf7 mate",
        "1. e4 e5 2. Ac4 Cc6 3. Dh5 Cf6 4. Dxf7#",
        "1. e4 e5 2. Lc4 Sc6 3. Dh5 Sf6 4. D:f7#",
        "1 e4 e5 2 Fc4 Cc6 3 Dh5 Cf6 4 Dxf7#",
        "1. P-K4 P-K4 2. B-B4 Kt-QB3 3. Q-R5 N-B3 4. QxBP mate",
        "1. 5254 5755 2. 6134 2836 3. 4185 7866 4. 8567",
        "[Variant \"From Position\"]\n[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -\"]\n"
            + MOVES
      })
  void oneGameWrittenInManyWaysIsTheSameGame(String pgn) {
    read(pgn.getBytes(UTF_8));

    assertThat(warnings).isEmpty();
    assertThat(games)
        .singleElement()
        .satisfies(game -> assertThat(game.moves()).hasToString(SCHOLARS_MATE));
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, true",
    "UTF-8, false",
    "ISO-8859-1, false",
    "UTF-16LE, true",
    "UTF-16BE, true",
    "UTF-16LE, false",
    "UTF-16BE, false"
  })
  void theEncodingAndTheLineEndsMakeNoDifference(String charset, boolean marked) {
    for (String lineEnd : List.of("\n", "\r\n", "\r")) {
      read(
          ((marked ? String.valueOf((char) 0xFEFF) : "") + GAME + "1. e4 e4")
              .replace("\n", lineEnd)
              .getBytes(Charset.forName(charset)));
    }

    assertThat(games)
        .hasSize(3)
        .allMatch(game -> game.tags().equals(Map.of("Event", "Café", "White", "José")));
    assertThat(warnings).hasSize(3).allMatch(warning -> warning.startsWith("games.pgn:5: game 2 "));
  }

  @Test
  void filesInDifferentEncodingsCanBeJoined() {
    read(
        com.google.common.primitives.Bytes.concat(
            GAME.strip().getBytes(StandardCharsets.ISO_8859_1),
            ((char) 0xFEFF + GAME).getBytes(UTF_8)));

    assertThat(games).map(game -> game.tags().get("White")).containsExactly("José", "José");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[Event \"a\"]\n" + MOVES + "\n", MOVES + " 1-0 ", MOVES + "\n"})
  void gamesNeedNoBlankLineResultOrTagsBetweenThem(String game) {
    read(game.repeat(3).getBytes(UTF_8));

    assertThat(games).map(RecordedGame::number).containsExactly(1, 2, 3);
    assertThat(games).allSatisfy(each -> assertThat(each.moves()).hasToString(SCHOLARS_MATE));
  }

  @Test
  void aPromotionInBracketsIsNoVariation() {
    read("[FEN \"7k/4P3/8/8/8/8/8/4K3 w - -\"] 1. e8(R)+ (1. e8(Q)+) Kh7".getBytes(UTF_8));

    assertThat(games.get(0).moves()).hasToString("[e7e8r, h8h7]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1. e4 e5 2. Ke3 1-0 | move 2. Ke3: it is not legal in",
        "1. e4 Z0 2. d4 * | move 1... Z0: it is a null move",
        "1. e4 -- 2. d4 * | null move",
        "1. e4 e5 2. &#9816;f3 * | move 2. &#9816;f3: it is not a move",
        "1. e4 oops * | move 1... oops: it is not a move",
        "[Variant \"Atomic\"] 1. e4 * | it is Atomic, not standard chess",
        "[FEN \"8/8 w\"] * | its FEN is wrong: the board has 2 ranks",
        "1. e4 { e5 | a comment opens here",
        "1. e4 (1. d4 e5 | a variation opens here"
      })
  void aGameThatCannotBeReadIsSkippedByNameAndTheOthersCount(String bad, String cause) {
    read((GAME + "[Event \"bad\"] " + bad + "\n" + GAME).getBytes(UTF_8));

    assertThat(games).map(RecordedGame::number).containsExactly(1, 3);
    assertThat(warnings)
        .singleElement()
        .asString()
        .startsWith("games.pgn:5: game 2 is skipped: ")
        .contains(cause);
  }

  @ParameterizedTest
  @CsvSource({"(, a variation opens here", "{, a comment opens here"})
  void aBracketLeftOpenBetweenGamesSwallowsNoneInSilence(String bracket, String cause) {
    read((MOVES + " 1-0\n" + bracket + "see below\n" + MOVES + " 1-0").getBytes(UTF_8));

    assertThat(games).hasSize(1);
    assertThat(warnings)
        .singleElement()
        .asString()
        .startsWith("games.pgn:2: the text that follows is skipped: " + cause);
  }

  @Test
  void positionsAreToldFromGamesByContent() {
    read(
        "# mates\nR5k1/5ppp/8/8/8/8/8/4K3 b - - id \"one\";\n\n8/8/8 w\nFEN: 4k3/8/8/8/8/8/8/4K3 w - - 0 9\n"
            .getBytes(UTF_8));

    assertThat(games)
        .map(game -> game.end().toString())
        .containsExactly("R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1", "4k3/8/8/8/8/8/8/4K3 w - - 0 9");
    assertThat(warnings)
        .containsExactly("games.pgn:4: position 2 is skipped: the board has 3 ranks, and needs 8.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Mates in one\n\n%s\n",
        "```fen\n%s\n```\n",
        "1. %s",
        "1. Back rank: %s",
        "1. Mate in one\n%s",
        "{\"fen\": \"%s\", \"rating\": 85}",
        "FEN\trating\tplays\n%s\t85\t12\n",
        "id,FEN,rating\n00sHx,%s,1760\n",
        "id;FEN;rating\n1.0;%s;1760\n",
        "\"FEN\",\"rating\"\n\"%s\",\"1760\"\n",
        "name\tFEN\nBack rank\t%s\n"
      })
  void aPositionIsFoundInAListOrATable(String form) {
    read(form.formatted("R5k1/5ppp/8/8/8/8/8/4K3 b - -").getBytes(UTF_8));

    assertThat(warnings).isEmpty();
    assertThat(games)
        .map(game -> game.end().toString())
        .containsExactly("R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 e4 {%s} e5 2 Nf3", "Our game went: 1. e4 { %s } e5 2. Nf3"})
  void aPositionInACommentDoesNotHideAGameWithNoTags(String form) {
    read(
        form.formatted("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1")
            .getBytes(UTF_8));

    assertThat(warnings).isEmpty();
    assertThat(games)
        .map(game -> game.end().toString())
        .containsExactly("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s 0 1\n1. e4 h6",
        "FEN: %s\n\n1. e4 h6 *",
        "[Event \"Study\"]\n\n%s 0 1\n1.e4 h6",
        "position fen %s 0 1 moves e2e4 h7h6",
        "%s moves e2e4 h7h6\n"
      })
  void movesAfterAPositionArePlayedFromIt(String form) {
    read(form.formatted("6k1/5ppp/8/8/8/8/4P3/R3K3 w - -").getBytes(UTF_8));

    assertThat(warnings).isEmpty();
    assertThat(games)
        .map(game -> game.end().toString())
        .containsExactly("6k1/5pp1/7p/8/4P3/8/8/R3K3 w - - 0 2");
  }

  @Test
  void aPositionBetweenTwoGamesIsNotTheStartOfTheSecond() {
    read(
        "[Event \"A\"]\n1. d4 *\n6k1/5ppp/8/8/8/8/4P3/R3K3 w - - 0 1\n[Event \"B\"]\n1. e4 *"
            .getBytes(UTF_8));

    assertThat(warnings).isEmpty();
    assertThat(games).map(RecordedGame::start).containsExactly(Position.START, Position.START);
  }

  @Test
  void aBoardOfThousandsOfRanksIsSkippedLikeAnyOtherWrongOne() {
    read("8/".repeat(30_000).getBytes(UTF_8));

    assertThat(warnings)
        .singleElement()
        .asString()
        .startsWith("games.pgn:1: position 1 is skipped");
  }

  @Test
  void anArchiveIsRefused() {
    assertThatThrownBy(() -> read(new byte[] {'P', 'K', 3, 4, 0, 0, 1}))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("not text");
  }

  private void read(byte[] bytes) {
    ChessFiles.read(new InputFile("games.pgn", ByteSource.wrap(bytes)), games::add, warnings::add);
  }

  @ParameterizedTest
  @ValueSource(strings = {"#1-0", "1-0", "#0-1", "+1/2-1/2", "1/2-1/2", "#½-½", "#1–0.", "#*"})
  void aResultMayBeJoinedToTheLastMove(String ending) {
    read(("[Result \"1-0\"]\n\n" + MOVES.replace("#", ending) + "\nd4 d5").getBytes(UTF_8));

    assertThat(warnings).isEmpty();
    assertThat(games)
        .map(game -> game.moves().toString())
        .containsExactly(SCHOLARS_MATE, "[d2d4, d7d5]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"O-O1-0", "0-01-0", "0-00-1", "0-0"})
  void castlingIsToldFromAResult(String last) {
    read(("1. e4 e5 2. Nf3 $1Nc6 3. Bc4$2$14Bc5 4." + last).getBytes(UTF_8));

    assertThat(warnings).isEmpty();
    assertThat(games)
        .map(game -> game.moves().toString())
        .containsExactly("[e2e4, e7e5, g1f3, b8c6, f1c4, f8c5, e1g1]");
  }

  @Test
  void aTagMayHoldEscapedQuotesAndBeBrokenAcrossLines() {
    String tags =
        """
        [Event "Cup [\\"A\\"] final"]
        [Site "C:\\"] [Round "1"]
        [
        White
        "Ana"
        ]
        [Black "Eli of
        the cove"]
        """;
    read((tags.replace("\n", "\r\n") + MOVES).getBytes(UTF_8));

    assertThat(warnings).isEmpty();
    assertThat(games).hasSize(1);
    assertThat(games.get(0).tags())
        .isEqualTo(
            Map.of(
                "Event", "Cup [\"A\"] final",
                "Site", "C:\\",
                "Round", "1",
                "White", "Ana",
                "Black", "Eli of the cove"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id \"one\";",
        "c0 \"Lasker, 1914\";",
        "c0 \"hmvc is high;1 moves e2e4\"; id \"a\tb\";",
        "v0 \"a,b\" \"c,d\";"
      })
  void theCountersOfEpdAreReadAfterAQuotedOperand(String operation) {
    String board = "4k3/8/8/8/8/8/8/R3K3 w - - ";
    String epd = board + operation + " hmvc 12; fmvn 40;";
    read(epd.getBytes(UTF_8));

    assertThat(warnings).isEmpty();
    assertThat(games).map(game -> game.end().toString()).containsExactly(board + "12 40");
    assertThat(Position.parse(epd)).hasToString(board + "12 40");
  }
}
