package dev.azar.sim.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import dev.azar.data.InputFile;
import dev.azar.data.LoadedGame;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.Packs;
import dev.azar.data.text.Language;
import dev.azar.duel.Catalog;
import dev.azar.kernel.Match;
import dev.azar.kernel.MatchText;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.limbo.LimboNarrator;
import dev.azar.limbo.LimboNews;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
  private static final Language ENGLISH = Language.of("en");
  private static final Language SPANISH = Language.of("es");
  private static final Path GOLDEN = Path.of("src/test/resources/golden/texts-1.csv");

  @TempDir Path folder;

  @Test
  void oneMatchIsReadInTwoLanguagesAndTheReleasedCallsKeepTheirWords() {
    Match match = play(LoadedGame.of("chess").start(Map.of(), Rng.of(1)), "f3", "e5", "g4", "Qh4");
    Map<Seat, String> names = Map.of(Seat.FIRST, "Ann", Seat.SECOND, "Beto");

    assertThat(match.in(ENGLISH).naming(names).tell(Seat.FIRST))
        .containsExactly("Beto's queen goes from d8 to h4.", "Checkmate.");
    assertThat(match.in(ENGLISH).naming(names).ending(Seat.FIRST))
        .isEqualTo("Beto wins by checkmate.");
    assertThat(match.in(SPANISH).naming(names).tell(Seat.SECOND))
        .containsExactly("Tu dama va de d8 a h4.", "Jaque mate.");
    assertThat(match.in(SPANISH).ending(Seat.SECOND)).isEqualTo("¡Ganas por jaque mate!");
    assertThat(match.tell(Seat.FIRST))
        .containsExactly("Black's queen goes from d8 to h4.", "Checkmate.");
  }

  @Test
  void aReplayIsTheSameBytesInEitherLanguage() {
    for (String language : List.of("en", "es")) {
      Cli.typing(
              "auto\nauto\n",
              "play",
              "coliseum",
              "--lang",
              language,
              "--save",
              folder.resolve(language))
          .ok();
    }

    assertThat(folder.resolve("es"))
        .hasSameBinaryContentAs(folder.resolve("en"))
        .content()
        .contains("use ");
  }

  @Test
  void pluralsAndNumbersTakeTheReadersForm() {
    assertThat(ENGLISH.say("fishing.coins", "coins", 1)).isEqualTo("1 coin");
    assertThat(ENGLISH.say("fishing.coins", "coins", 12_500)).isEqualTo("12,500 coins");
    assertThat(SPANISH.say("fishing.coins", "coins", 12_500)).isEqualTo("12.500 monedas");
    assertThat(Language.of("es-MX").say("fishing.coins", "coins", 12_500))
        .isEqualTo("12,500 monedas");
    assertThat(SPANISH.say("fishing.kilos", "kilos", 2.5)).isEqualTo("2,5 kg");
    assertThat(SPANISH.refusal("fishing.too-poor", "That costs 1 coins, and you have 0."))
        .isEqualTo("Eso cuesta 1 moneda, y tienes 0.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{player}",
        "O'Neil '{0}' \"x\"",
        "100% %s %n",
        "$1 \\ #}",
        "Shove",
        "12500",
        "a in circle 9"
      })
  void aNameStaysText(String name) {
    Match match = play(LoadedGame.of("chess").start(Map.of(), Rng.of(1)), "e4");
    MatchText text = match.in(SPANISH).naming(Map.of(Seat.FIRST, name));
    LimboNews began = new LimboNews.FightBegan(1, Seat.FIRST, name, false, 5);
    LimboNarrator narrator = LimboNarrator.in(SPANISH).after(began);

    assertThat(text.tell(Seat.SECOND)).containsExactly(name + ": el peón va de e2 a e4.");
    assertThat(narrator.tell(began)).isEqualTo("Luchas contra " + name + ", a nivel 5.");
    assertThat(
            narrator.tell(
                new LimboNews.Narrated(
                    ImmutableList.of(
                        "Seat 1's Zorp misses.", "Seat 0's Zorp loses 3 HP to poison."))))
        .isEqualTo("Zorp de " + name + " falla. Tu Zorp pierde 3 PS por el veneno.");
    assertThat(SPANISH.text("It fell beside " + name + " in circle 4."))
        .contains(" " + name + " ")
        .endsWith("círculo 4.");
    assertThat(
            SPANISH.refusal("match.no-such-action", "\"" + name + "\" is not a legal action now."))
        .isEqualTo("«" + name + "» no es una acción válida ahora.");
  }

  @Test
  void aThirdLanguageNeedsOnlyTheExportedFile() throws IOException {
    Path file = folder.resolve("català.csv");
    Cli.run("pack", "texts", "coliseum", file, "--to", "ca").ok();
    Files.writeString(
        file,
        Files.readString(file)
            .replaceFirst("(?m)^coliseum.turn,.*", "$0Torn {turn}")
            .replaceFirst("(?m)^pack.*,Yewgaunt,.*", "$0Teixsec"));

    assertThat(Cli.typing("", "play", "coliseum", "--seed", 3, "--lang", file).ok())
        .contains("Torn 1", "You: Teixsec (thorn), level 20", "Sexton Mole");
    assertThat(Cli.run("pack", "check", file).ok())
        .contains("ca has 2 of", "match.player: Player {number}");
    assertThat(Cli.run("pack", "texts", "coliseum", file).refusal()).contains("left as it is");
    Cli.run("pack", "texts", "limbo", folder.resolve("more.csv"), "--from", file).ok();
    assertThat(folder.resolve("more.csv"))
        .content()
        .contains("Torn {turn}", "Teixsec", "limbo.queued");
  }

  @Test
  void theFirstFormatOpensHoweverASpreadsheetSavedIt() throws IOException {
    String clean = Files.readString(GOLDEN);
    Path file = folder.resolve("fr.csv");
    Map<Charset, String> saved =
        Map.of(
            Charset.forName("windows-1252"),
            clean.replace("\n", "\r\n"),
            UTF_8,
            "fr,key,en\n{creature} se réveille.,coliseum.woke,{creature} wakes.\n",
            UTF_16,
            "key\ten\tfr\ncoliseum.woke\t{creature} wakes.\t{creature} se réveille.\n");
    for (var form : saved.entrySet()) {
      Files.writeString(file, form.getValue(), form.getKey());
      assertThat(Language.read(InputFile.of(file)).say("coliseum.woke", "creature", "Zorp"))
          .isEqualTo("Zorp se réveille.");
    }
    Language french = Language.read(InputFile.of(GOLDEN));

    // French counts zero as singular, unlike English and Spanish.
    assertThat(french.say("fishing.coins", "coins", 0)).isEqualTo("0 pièce");
    assertThat(french.text("Shove")).isEqualTo("Bourrade");
    assertThat(french.say("coliseum.turn", "turn", 2)).isEqualTo("Turn 2");
  }

  @Test
  void everyWrongPlaceholderIsListedWithItsLine() {
    InputFile file =
        InputFile.ofText(
            "fr.csv",
            """
        key,en,fr
        coliseum.turn,Turn {turn},Tour {tour}
        coliseum.woke,{creature} wakes.,L'{creature} se lève.
        coliseum.missed,{creature} misses.,{creature rate.
        pack.limbo.x,It fell beside {name}.,Elle est tombée.
        """);

    assertThatThrownBy(() -> Language.read(file))
        .hasMessageContainingAll(
            "fr.csv:2: coliseum.turn: it has {tour}, but the English has {turn}",
            "fr.csv:3: coliseum.woke: it lacks {creature}",
            "apostrophe",
            "fr.csv:4: coliseum.missed: it is no ICU message",
            "fr.csv:5: pack.limbo.x: it lacks {name}");
  }

  @Test
  void aPacksOwnTranslationsAreUsedAndCheckedAndLeaveItsHashAlone() throws IOException {
    Path pack = folder.resolve("mine");
    Files.createDirectories(pack.resolve("translations"));
    Files.writeString(
        pack.resolve("pack.yaml"),
        """
        {format: 1, game: purgatory, name: mine, version: 1, extends: default,
         voice: {start: [Sit down.], defeat: [Next.]}}
        """);
    String before = Cli.run("pack", "check", pack).ok();
    Files.writeString(
        pack.resolve("translations/es.csv"), "key,en,es\npack.a,Sit down.,Siéntate.\n");

    assertThat(Cli.run("pack", "check", pack).ok())
        .startsWith(before)
        .contains("missing", "voice.defeat.1: Next.");
    assertThat(Cli.typing("", "play", "purgatory-duel", "--pack", pack, "--lang", "es").ok())
        .contains("La Muerte: «Siéntate.»");
  }

  @Test
  void aLanguageWithNoTextsIsRefusedWithTheRemedy() {
    assertThat(Cli.run("play", "chess", "--lang", "fr").refusal())
        .contains("pack texts GAME FILE --to fr");
  }

  @Test
  void theSourcesNamesForTerrainsAreAccepted() {
    Catalog catalog = Packs.standard(new DuelPackType()).catalog();

    assertThat(
            List.of(
                "normal", "Bosque", "Páramo", "Montaña", "sogen", "pradera", "Umi", "mar", "yami",
                "oscuro"))
        .map(catalog::terrain)
        .containsExactly(0, 1, 2, 3, 4, 4, 5, 5, 6, 6);
  }

  @Test
  void aNameIsSuggestedOnlyWhenItIsNear() {
    assertThat(Cli.run("sim", "seasons").refusal()).contains("Did you mean \"season\"?");
    assertThat(Cli.run("sim", "harvest").refusal()).doesNotContain("Did you mean");
    assertThat(Cli.run("sim", "duel", "--terrain", "volcano").refusal())
        .doesNotContain("Did you mean");
  }

  private static Match play(Match start, String... actions) {
    Match match = start;
    for (int i = 0; i < actions.length; i++) {
      match = match.play(match.nextStep(), new Seat(i % 2), actions[i]).orThrow().state();
    }
    return match;
  }
}
