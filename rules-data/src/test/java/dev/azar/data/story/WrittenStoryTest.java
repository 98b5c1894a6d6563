package dev.azar.data.story;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.duel.DuelOptions;
import dev.azar.data.duel.DuelPackType;
import dev.azar.data.pack.Pack;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.duel.Decks;
import dev.azar.duel.DuelPack;
import dev.azar.duel.Rival;
import dev.azar.kernel.Rng;
import dev.azar.script.Condition;
import dev.azar.story.Encounter;
import dev.azar.story.OnlineStory;
import dev.azar.story.Referee;
import dev.azar.story.StoryAccount;
import dev.azar.story.StoryAction;
import dev.azar.story.StoryEvent;
import dev.azar.story.StoryPack;
import dev.azar.story.StoryReferee;
import dev.azar.story.StoryScene;
import dev.azar.story.Storyline;
import dev.azar.story.Submission;
import dev.azar.story.Ticket;
import dev.azar.story.TicketDuel;
import dev.azar.story.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Version 2 of the embedded pack has new words, and nothing else that is new. */
class WrittenStoryTest {
  private static final Pack<StoryPack> FIRST =
      Packs.load(new StoryPackType(), PackChoice.of("default@1"));
  private static final Map<String, StoryScene> SCENES =
      Maps.uniqueIndex(Walker.PACK.story().scenes(), StoryScene::id);
  private static final Map<Integer, Integer> FIRST_MET_AS =
      Map.of(19, 3, 20, 2, 32, 7, 36, 7, 35, 8);
  private static final String HASH = Walker.EMBEDDED.ref().hash();

  @Test
  void everyCardRivalAndNumberIsThatOfVersionOne() {
    DuelPack first = FIRST.content().duel();
    DuelPack second = Walker.PACK.duel();

    assertThat(new DuelPack.Builder().from(second).rivals(first.rivals()).build()).isEqualTo(first);
    assertThat(second.rivals())
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("aliases")
        .isEqualTo(first.rivals());
  }

  @Test
  void everySceneOfVersionOneIsStillThereAndLeadsWhereItLed() {
    assertThat(FIRST.content().story().scenes())
        .allSatisfy(
            old -> {
              StoryScene now = SCENES.get(old.id());
              assertThat(now)
                  .usingRecursiveComparison()
                  .ignoringFields("lines", "choices.text", "duel")
                  .isEqualTo(old);
              assertThat(Walker.PACK.campaign().encounter(old.id()))
                  .isEqualTo(FIRST.content().campaign().encounter(old.id()));
              old.duel().ifPresent(duel -> assertLeadsTo(now.duel().get().won(), duel.won()));
            });
  }

  @Test
  void everyRivalSpeaksBeforeEachOfTheirDuelsAndAfterIt() {
    assertThat(SCENES.values())
        .filteredOn(scene -> scene.duel().isPresent())
        .hasSizeGreaterThanOrEqualTo(38)
        .allSatisfy(
            scene -> {
              String speaker = speaker(scene.duel().get().rival());
              assertThat(scene.lines()).anyMatch(line -> line.startsWith(speaker));
              assertThat(SCENES.get(scene.duel().get().won()).lines())
                  .anyMatch(line -> line.startsWith(speaker));
            });
    assertThat(Walker.PACK.story().remarks())
        .hasSize(39)
        .allSatisfy(said -> assertThat(said.victory().get()).startsWith(speaker(said.rival())));
  }

  @Test
  void nobodyChangesNameInTheLines() {
    assertThat(SCENES.values())
        .flatMap(StoryScene::lines)
        .noneMatch(line -> line.matches(".*\\{(19|20|32|35|36)}.*"));
  }

  @Test
  void theRivalWhoIsOnlyInFreeDuelSpeaksToo() {
    Walker prince =
        Walker.newGame().go("leave", "shop").copy().act("free Duel Master K", "forfeit");

    assertThat(Walker.GAME.narrate(prince.events(StoryEvent.class), prince.view()))
        .contains(
            "Free Duel against The Mirror Dealer.\n"
                + "The Mirror Dealer: I never carry cards. I'll have what you're having.",
            "You lose to The Mirror Dealer.\n"
                + "The Mirror Dealer: It's a good deck. You should try it some time.");
  }

  @Test
  void eachStageIsShownInItsTurnAndVersionOneHasNone() {
    List<String> stages = new ArrayList<>();
    Walker prince = Walker.newGame().toTheShrines();
    stages.add(Walker.newGame().place().stage());
    stages.add(Walker.newGame().toTheTournament().place().stage());
    stages.add(Walker.newGame().toEgyptAgain().place().stage());
    stages.add(prince.place().stage());
    stages.add(prince.copy().go("sea").place().stage());
    prince.clear(Walker.SHRINES.subList(0, 2));
    stages.add(prince.copy().go("metropolis", "hidden-grounds").place().stage());
    stages.add(prince.clear(Walker.SHRINES.subList(2, 5)).go("vast-shrine").place().stage());
    stages.add(prince.go("enter").win().win().win().win().place().stage());

    assertThat(stages).map(name -> name.substring(6, 7)).containsExactly("12344567".split(""));
    assertThat(Walker.GAME.draw(prince.view())).startsWith("[Stage 7: The Forbidden Ruins]\n");
    assertThat(Walker.newGame(FIRST.content()).place().stage()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Simón Muran, 1",
    "aldeano 3, 6",
    "Villager3, 6",
    "seto, 7",
    "KAIBA, 17",
    "Secmeton, 22",
    "High Mage Kepura, 30",
    "Mago del Laberinto, 31",
    "Seto 3rd, 36",
    "Nitemare, 38"
  })
  void theSourcesNamesFindTheSameRivals(String name, int id) {
    assertThat(new DuelOptions(Walker.CATALOG).rivals(name)).map(Rival::id).containsExactly(id);
    assertThat(Walker.GAME.read("free " + name, Walker.newGame().view()))
        .contains(new StoryAction.Challenge(id));
  }

  @Test
  void aRivalMayBeRenamedToAnyAliasAndTheNameWins() {
    PackChoice renamed =
        PackChoice.DEFAULT
            .set("rivals.17.name=Kaiba")
            .set("rivals.1.name=Seto")
            .set("rivals.9.name=Jono");

    assertThat(List.of("Kaiba", "Seto", "Jono"))
        .map(Packs.load(new DuelPackType(), renamed).content().catalog()::rival)
        .map(Rival::id)
        .containsExactly(17, 1, 9);
  }

  @Test
  void aFaultInAStageOrARemarkIsNamed() {
    Storyline.Remarks stranger =
        new Storyline.Remarks(40, Optional.of("{41}"), Optional.empty(), Optional.empty());
    Storyline story =
        new Storyline(
            "bedroom",
            Walker.PACK.story().scenes(),
            ImmutableList.of(new Storyline.Stage("bedrom", "One", Condition.ALWAYS)),
            ImmutableList.of(stranger, stranger));

    assertThatThrownBy(() -> new StoryPack.Builder().from(Walker.PACK).story(story).build())
        .hasMessageContainingAll(
            "story.stages[0].from: there is no scene \"bedrom\". Did you mean \"bedroom\"?",
            "story.remarks[0].rival: the pack has no rival 40.",
            "story.remarks[0].greeting: the pack has no rival 41.",
            "story.remarks[1].rival: rival 40 has remarks already.");
  }

  /** Release 0.1.0 opened the ticket, played the duel and wrote the file. */
  @Test
  void aTicketThatWasOpenUnderVersionOneIsPlayedAndPaidUnderVersionTwo() {
    Path file =
        Path.of(
            System.getProperty("azar.root"),
            "rules-data/src/test/resources/golden/submission-1.json");
    Submission old = Json.read(InputFile.of(file).readText(), Submission.class);
    Pack<StoryPack> edited =
        Packs.load(new StoryPackType(), PackChoice.DEFAULT.set("limits.life=4000"));

    assertThat(judge(Walker.PACK.duel(), HASH, old).reward()).isPresent();
    assertThat(TicketDuel.begin(Walker.PACK.duel(), HASH, old.ticket()).isOver()).isFalse();
    assertThat(judge(edited.content().duel(), edited.ref().hash(), old).kind())
        .isEqualTo(Verdict.Kind.OTHER_VERSION);
  }

  @Test
  void soIsOneOfAServerThatHasDuelsAndNoStory() {
    DuelPack duels = Walker.PACK.duel();
    String first = Packs.load(new DuelPackType(), PackChoice.of("default@1")).ref().hash();
    String second = Packs.load(new DuelPackType(), PackChoice.DEFAULT).ref().hash();
    Ticket ticket =
        new Referee(FIRST.content().duel(), first, new byte[16])
            .open(
                "a",
                new UUID(0, 1),
                Encounter.free(1),
                new Decks(Walker.CATALOG).starter(Rng.of(1)),
                1);
    Submission played = TicketDuel.begin(duels, second, ticket).playedOutBy("greedy").submission();

    assertThat(judge(duels, second, played).kind()).isEqualTo(Verdict.Kind.ACCEPTED);
  }

  @Test
  void anAccountKeepsItsOpenDuelWhenItsServerMovesToVersionTwo() {
    String firstHash = FIRST.ref().hash();
    StoryReferee before = new StoryReferee(FIRST.content(), firstHash, new byte[16], 5);
    StoryAccount account = before.signUp(new UUID(0, 1), "Ana");
    OnlineStory client = OnlineStory.of(Walker.GAME, firstHash, account);
    for (String action : List.of("go leave", "go palace", "duel")) {
      client = client.play(action).orThrow().state();
    }
    StoryAccount open = before.answer(account, client.request().get(), 0).account();

    assertThat(open.duel()).isPresent();
    assertThat(new StoryReferee(Walker.PACK, HASH, new byte[16], 5).refresh(open, 1).account())
        .isEqualTo(open);
  }

  private static Verdict judge(DuelPack pack, String hash, Submission submission) {
    return new Referee(pack, hash, new byte[16]).judge(submission, 0, id -> false);
  }

  /** A scene that is new may stand between, if it does nothing but speak. */
  private static void assertLeadsTo(String scene, String goal) {
    if (!scene.equals(goal)) {
      assertThat(SCENES.get(scene).effects()).isEmpty();
      assertThat(SCENES.get(scene).next())
          .singleElement()
          .matches(jump -> jump.to().equals(goal) && jump.when().equals(Condition.ALWAYS));
    }
  }

  private static String speaker(int rival) {
    return "{" + FIRST_MET_AS.getOrDefault(rival, rival) + "}: ";
  }
}
