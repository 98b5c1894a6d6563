package dev.azar.sim.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.google.common.collect.ImmutableMap;
import dev.azar.data.LoadedGame;
import dev.azar.data.text.Language;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.sim.Cli;
import dev.azar.sim.cli.internal.play.Completions.Completion;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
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
  void aSpanishDuelIsTypedInSpanishAndStoredByItsIds() {
    Path save = folder.resolve("duelo.json");
    String typed =
        "AYUDA\nelegir chacal de luna\ndeshacer\n1 2\ninvocar estrella2\nfin\n3\ninvocar boca abajo\nme rindo\n";

    assertThat(Cli.typing(typed, "play", "duel", "--lang", "es", "--seed", 5, "--save", save).ok())
        .contains("El duelo.", "Deshecho: elegir 2", "desperdicia una carta", "Te rindes.");
    assertThat(Cli.run("replay", save, "--seat", 0).ok())
        .containsSubsequence(
            ": pick 1",
            ": pick 2",
            ": place 1 star2",
            ": end",
            ": pick 3",
            ": place 1 down",
            ": concede");
    assertThat(Cli.run("replay", save, "--seat", 0, "--lang", "es").ok())
        .contains("tú: invocar 1 boca abajo");
  }

  @Test
  void halfAnActionIsQuotedAsTypedAndToldHowItMayGoOn() {
    assertThat(Cli.typing("elegir\n", "play", "duel", "--lang", "es").ok())
        .contains("«elegir» no es una acción válida ahora. Podría seguir así: elegir 1, elegir 2,");
  }

  @Test
  void cardsAndRivalsGoByTheNamesThatAreShown() {
    assertThat(Cli.run("play", "duel", "--rival", "guardian de la marea", "--lang", "es").ok())
        .contains("Guardián de la Marea: 8.000");
    assertThat(Cli.typing("mazo\nañadir Dragón del Monzón\n", "play", "story", "--lang", "es").ok())
        .contains("Esa carta no está en tu baúl.");
    assertThat(
            Cli.typing(
                    "aceptar dale de comer al gato\ncebo camarón\n",
                    "play",
                    "fishing",
                    "--lang",
                    "es")
                .ok())
        .contains("Nueva misión: Dale de comer al gato.", "Caña de Junco, Camarón.");
  }

  @Test
  void aChoiceThatIsWordedLikeQuitIsTheChoice() {
    // The palace's only choice is "Salir". The town has none such, so there the word quits.
    assertThat(Cli.typing("1\n1\nsalir\nsalir\n1\n", "play", "story", "--lang", "es").ok())
        .containsOnlyOnce("Terminé la lección sin ti")
        .containsSubsequence("La ciudad huele", "Terminé la lección", "La ciudad huele");
  }

  @Test
  void spanishChessHasItsOwnLetters() {
    String fen = "7k/P7/8/8/8/8/8/R3K1N1 w - - 0 1";

    assertThat(
            Cli.typing(
                    "Cf3\nRg7\nRd1\nRg6\na8=T\n",
                    "play",
                    "chess",
                    "--seat",
                    "0,1",
                    "--fen",
                    fen,
                    "--lang",
                    "es")
                .ok())
        .contains(
            "8  . . . . . . . r",
            "1  T . . . R . C .",
            "Tu caballo va de g1 a f3.",
            "Tu rey va de e1 a d1.",
            "se convierte en torre.");
  }

  @Test
  void againstDeathAMoveIsTypedAsInChess() {
    assertThat(Cli.typing("Qa7\n", "play", "purgatory-duel", "--piece", "Qh7").ok())
        .contains("Your piece goes from h7 to a7.");
    assertThat(
            Cli.typing("g8=C\n", "play", "purgatory-duel", "--piece", "Pg7", "--lang", "es").ok())
        .contains("se convierte en caballo.");
  }

  @Test
  void aBotThatTheGameDoesNotNameIsCalledABot() {
    Match match = LoadedGame.of("loot").start(Map.of(), Rng.of(1));

    assertThat(new NamesOption().withBots(match, Set.of(), Language.of("en")))
        .containsExactly(entry(Seat.FIRST, "Bot"));
  }

  @Test
  void aLongWaitInTheLobbyTellsTheMovesOfAMatchThatItStarts() {
    assertThat(Cli.typing("wait 2h\n", "play", "lobby", "--game", "coliseum").ok())
        .containsSubsequence("The match begins.", " uses ");
  }

  @Test
  void textsAreExportedForThatGameAlone() {
    Path file = folder.resolve("chess.csv");
    Cli.run("pack", "texts", "chess", file).ok();

    assertThat(file)
        .content()
        .contains("chess.help", "play.word.quit")
        .doesNotContain("Coliseum", "Limbo", "duel.help");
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
        .contains(
            "Sexton Mole (plain)",
            "  1  ",
            " PP",
            "ember: hits thorn and shade hard",
            "Your Yewgaunt uses");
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
  void longLinesBreakBetweenWordsAndARowGoesOnUnderItsLastColumn() {
    assertThat(Wrapping.of("a b\none two three four five six seven eight nine ten", 20))
        .isEqualTo("a b\none two three four\nfive six seven eight\nnine ten");
    assertThat(Wrapping.of("  go  one two three four five", 20))
        .isEqualTo("  go  one two three\n      four five");
    assertThat(Wrapping.of("envenena casi un 100 %", 20)).isEqualTo("envenena casi un\n100 %");
  }

  @Test
  void completionOffersTheNextWordOrAllThatIsCertain() {
    Map<String, String> choices =
        ImmutableMap.of(
            "place 1", "here", "place 1 down", "hidden", "usar Empujón Final", "", "concede", "");

    assertThat(Completions.of("", choices))
        .map(Completion::line)
        .containsExactly("place", "usar Empujón Final", "concede");
    assertThat(Completions.of("Place ", choices))
        .containsExactly(new Completion("place 1", "1", "here"));
    assertThat(Completions.of("usar empujo", choices))
        .containsExactly(new Completion("usar Empujón Final", "Empujón Final", ""));
    assertThat(Completions.of("N", choices)).isEmpty();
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
