package dev.azar.sim.cli.internal.play;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.sim.Cli;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayForPeopleTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "chess, Checkmate the other king, Da mate",
    "coliseum, Knock out, Debilita",
    "duel, pick 2 5, se fusionan",
    "story, Win duels, Gana duelos",
    "fishing, Finish every quest, Completa todas",
    "loot, drop table, tabla de premios",
    "purgatory, Mate does not win, El mate no gana",
    "purgatory-duel, Take Death to win, Captúrala"
  })
  void helpExplainsThatGame(String game, String english, String spanish) {
    assertThat(Cli.typing("help\n", "play", game).ok()).contains(english);
    assertThat(Cli.typing("help\n", "play", game, "--lang", "es").ok())
        .contains(spanish)
        .doesNotContain("Type an action");
  }

  @Test
  void severalPicksOnOneLineAreAllPlayedOrNone() {
    Path save = folder.resolve("duel.json");

    assertThat(Cli.typing("pick 1 9\npick 2 5\n", "play", "duel", "--save", save).ok())
        .contains("  2* ", "  5* ", "The play so far gives")
        .doesNotContain("  1* ");
    assertThat(Cli.run("replay", save, "--seat", 0).ok())
        .contains("duel, 2 steps", "Step 1, you: pick 2", "Step 2, you: pick 5");
  }

  @Test
  void cardsAndStarsAreLookedUpWithoutPlaying() {
    assertThat(Cli.typing("card 1\ncard {zz}\nstars\n", "play", "story").ok())
        .contains("> #1 ", "No card has \"{zz}\"", "worth 500 points")
        .containsPattern("  (\\w+) > .* > \\1\n");
  }

  @Test
  void theColiseumShowsTypesAndTakesAMoveByItsNumber() {
    assertThat(Cli.typing("types\n1\n", "play", "coliseum", "--seed", 3).ok())
        .contains("Sexton Mole (plain)", "  1  ", " PP", "strong against", "Your Yewgaunt uses");
  }

  @Test
  void namesStayTextInPlayAndInReplay() {
    Path save = folder.resolve("chess.json");
    String names = "{0}%s,O'Neil";

    assertThat(
            Cli.typing(
                    "e4\nconcede\n",
                    "play",
                    "chess",
                    "--seat",
                    "0,1",
                    "--names",
                    names,
                    "--save",
                    save)
                .ok())
        .contains("{0}%s> ", "--- O'Neil ---")
        .endsWith("O'Neil concedes. {0}%s wins.\n");
    assertThat(Cli.run("replay", save, "--names", names, "--lang", "es").ok())
        .contains("Paso 1, {0}%s: e2e4");
    assertThat(Cli.run("play", "chess", "--names", "a,b,c").refusal()).contains("at most 2");
  }

  @Test
  void throughAPipeTheSeedIsOneAndNothingIsColoured() {
    assertThat(Cli.run("play", "duel").ok())
        .isEqualTo(Cli.run("play", "duel", "--seed", 1).ok())
        .isNotEqualTo(Cli.run("play", "duel", "--seed", 2).ok())
        .doesNotContain("\033");
  }

  @Test
  void colourIsTheOnlyTerminalCodeAndNoColorTurnsItOff() {
    assertThat(Ink.REFUSAL.paint("a\033[2Jb", true)).isEqualTo("\033[31ma?[2Jb\033[0m");
    assertThat(Ink.REFUSAL.paint("ab", Ink.isWanted("1"))).isEqualTo("ab");
    assertThat(Ink.isWanted("")).isTrue();
  }

  @Test
  void longLinesBreakBetweenWords() {
    assertThat(LineEditor.wrapped("a b\none two three four five six seven eight nine ten", 20))
        .isEqualTo("a b\none two three four\nfive six seven eight\nnine ten");
  }

  @Test
  void completionOffersTheNextWordOfEachChoice() {
    Map<String, String> choices = Map.of("place 1", "here", "place 1 down", "hidden", "end", "");

    assertThat(LineEditor.nextWords(List.of(), choices)).containsOnlyKeys("place", "end");
    assertThat(LineEditor.nextWords(List.of("Place"), choices)).containsOnly(entry("1", "here"));
    assertThat(LineEditor.nextWords(List.of("end"), choices)).isEmpty();
  }

  @Test
  void limboByHandLeavesAnEchoForAnotherPlayerAndPairsTheTwo() {
    Path save = folder.resolve("limbo.json");
    String typed =
        """
        next
        die Mind the step
        as Ana seek echo
        as Ana thank 0
        seek coliseum
        queue
        as Ana seek coliseum
        as Ana queue
        1
        wait
        surrender
        """;

    assertThat(Cli.typing(typed, "play", "limbo", "--save", save).ok())
        .contains(
            "To Ana: \"Mind the step\" (Pilgrim)",
            "thanked once",
            "You fight Ana",
            "To Ana: Time is up",
            "Time 0:30",
            "You gain 60.");
    assertThat(Cli.run("verify", save).ok()).contains("ok");
  }

  @Test
  void theLobbyByHandSeatsARegularWhoPlays() {
    Path save = folder.resolve("lobby.json");

    assertThat(
            Cli.typing(
                    "say hi\nwait\nstart\ne4\nconcede\n",
                    "play",
                    "lobby",
                    "--game",
                    "chess",
                    "--save",
                    save)
                .ok())
        .contains("You: \"hi\"", " sits down.", "The match begins.", "You concede.", " XP.")
        .doesNotContain("first-host", "Black wins");
    assertThat(Cli.run("verify", save).ok()).contains("ok");
  }
}
