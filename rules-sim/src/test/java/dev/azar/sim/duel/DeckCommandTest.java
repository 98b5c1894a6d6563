package dev.azar.sim.duel;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multisets;
import dev.azar.data.InputFile;
import dev.azar.data.duel.DeckFile;
import dev.azar.data.duel.DuelOptions;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.PackType;
import dev.azar.data.pack.Packs;
import dev.azar.duel.CardEffect;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import dev.azar.duel.DuelPack;
import dev.azar.duel.internal.DeckBuilder;
import dev.azar.kernel.Rng;
import dev.azar.sim.Cli;
import dev.azar.sim.Lab;
import dev.azar.sim.duel.internal.Matchups;
import dev.azar.sim.study.TrialRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeckCommandTest {
  private static final Catalog CATALOG = Packs.standard(new DuelPackType()).catalog();
  private static final List<Integer> TRUNK = SwapSearch.trunk(CATALOG, 90, 8);

  @TempDir Path folder;

  @Test
  void theBestDeckIsLegalOwnedAndWithinTheBudgetAndACheckpointGivesItAgain() throws IOException {
    Path out = folder.resolve("deck.txt");
    Path report = folder.resolve("deck.html");
    Object[] words = {
      "deck",
      "--trunk",
      file(TRUNK),
      "--rival",
      "12-14",
      "--budget",
      3000,
      "--drops-from",
      17,
      "--format",
      "json",
      "--out",
      out,
      "--report",
      report,
      "--checkpoint",
      folder.resolve("checkpoint")
    };

    JsonNode found = Cli.run(words).json();

    List<Integer> deck = DeckFile.read(InputFile.of(out), CATALOG);
    assertThat(found.get("deck")).map(JsonNode::asInt).isEqualTo(deck);
    assertThat(
            Multisets.containsOccurrences(
                ImmutableMultiset.copyOf(TRUNK), ImmutableMultiset.copyOf(deck)))
        .isTrue();
    assertThat(found.get("duels").asInt()).isBetween(2700, 3000);
    assertThat(found.at("/confirmed/groups")).hasSize(3);
    assertThat(found.get("cards")).hasSize((int) deck.stream().distinct().count());
    assertThat(found.get("fusions")).isNotEmpty();
    assertThat(found.at("/drop/rival").asInt()).isEqualTo(17);
    assertThat(Files.readString(report)).contains("What each card is worth", "--drops-from 17");
    assertThat(Cli.run(words).json()).isEqualTo(found);
  }

  @Test
  void theCardThatDestroysEveryMonsterIsWorthMoreThanABlank() throws IOException {
    CardEffect destroyAll = new CardEffect.Destroy(Optional.empty(), 0);
    int bolt =
        CATALOG.cards().stream()
            .filter(card -> card.effect().equals(Optional.of(destroyAll)))
            .findFirst()
            .orElseThrow()
            .id();
    List<Integer> deck = new ArrayList<>(List.of(bolt));
    DeckBuilder.strongest(TRUNK, CATALOG).stream()
        .distinct()
        .limit(13)
        .forEach(card -> deck.addAll(List.of(card, card, card)));

    JsonNode found =
        Cli.run("deck", "--deck", file(deck), "--rival", 24, "--budget", 9000, "--format", "json")
            .json();

    assertThat(found.get("cards"))
        .filteredOn(row -> row.get("card").asInt() == bolt)
        .singleElement()
        .satisfies(row -> assertThat(row.at("/worth/low").asDouble()).isPositive());
  }

  @Test
  void aStoppedStudyStillGivesALegalDeck() throws IOException {
    DeckQuestion question =
        new DeckQuestion.Builder()
            .trunk(InputFile.of(file(TRUNK)))
            .rank("s-pow")
            .dropsFrom("1")
            .build();
    try (Lab lab = Lab.onThreads(1)) {
      lab.stop();

      DeckResult found = DeckStudy.of(question, warning -> {}).run(TrialRunner.on(lab));

      assertThat(new Decks(CATALOG).faults(found.deck())).isEmpty();
      assertThat(found.duels()).isZero();
      assertThat(found.cards()).isEmpty();
    }
  }

  @Test
  void badInputGetsAClearMessage() throws IOException {
    assertThat(Cli.run("deck", "--trunk", file(Collections.nCopies(50, 101))).refusal())
        .contains("the trunk has 3 usable cards, but a deck needs 40");
    assertThat(Cli.run("deck", "--trunk", file(List.of(101, 4000))).refusal())
        .contains("cards.txt:2: ", "4000");
    Path trunk = file(TRUNK);
    assertThat(Cli.run("deck", "--trunk", trunk, "--budget", 500).refusal())
        .contains("500 duels are too few");
    assertThat(Cli.run("deck", "--trunk", trunk, "--out", trunk).refusal())
        .contains("would replace");
    assertThat(Cli.run("deck", "--trunk", trunk, "--rank", "Z").refusal())
        .contains("--rank", "S-POW");
    assertThat(Cli.run("deck").refusal()).contains("--trunk FILE", "--deck FILE");
  }

  /** It takes several minutes. The bound is 3.29 standard errors of the difference. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"180 | 8 | 9..17", "330 | 20 | 21,23,25,27,29"})
  @Tag("external")
  @EnabledIfSystemProperty(named = "azar.decks", matches = "full")
  void itMatchesACrudeSearchInAQuarterOfTheDuels(int cards, int lastRival, String list)
      throws IOException {
    Path classic = folder.resolve("classic");
    Cli.run("pack", "import", Cli.sharedData("classic"), classic).ok();
    PackChoice choice = PackChoice.of(classic.toString());
    DuelPack pack = Packs.load(new DuelPackType(), choice).content();
    Matchups.PackLoader loader =
        new Matchups.PackLoader() {
          @Override
          public <P> P load(PackType<P> type) {
            return Packs.load(type, choice).content();
          }
        };
    SwapSearch crude =
        new SwapSearch(
            pack,
            Matchups.of(
                pack, new DuelOptions(pack.catalog()).rivals(list), "story", false, loader));
    List<Integer> trunk = SwapSearch.trunk(pack.catalog(), cards, lastRival);

    JsonNode found =
        Cli.run(
                "deck",
                "--pack",
                classic,
                "--trunk",
                file(trunk),
                "--rival",
                list,
                "--terrain",
                "story",
                "--budget",
                500_000,
                "--format",
                "json")
            .json();

    assertThat(found.at("/confirmed/metrics/win/value").asDouble())
        .isGreaterThan(crude.wins(crude.best(trunk, 2_000_000), 45_000, Rng.of(-1)) - 0.012);
  }

  private Path file(List<Integer> cards) throws IOException {
    return Files.writeString(folder.resolve("cards.txt"), Joiner.on('\n').join(cards));
  }
}
