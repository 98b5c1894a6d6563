package dev.azar.data.story;

import static dev.azar.data.story.Walker.SHRINES;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Collections2;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.azar.duel.Card;
import dev.azar.duel.DuelEvent;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import dev.azar.story.CardCollection;
import dev.azar.story.Encounter;
import dev.azar.story.Rivalry;
import dev.azar.story.Screen;
import dev.azar.story.Story;
import dev.azar.story.StoryEvent;
import dev.azar.story.StoryScene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StagesTest {
  private static final Walker AT_THE_SHRINES = Walker.newGame().toTheShrines();

  @Test
  void thePrinceMayKeepListeningOrLeaveForTheCity() {
    Walker prince = Walker.newGame();

    assertThat(prince.ways()).containsExactly("leave", "listen");
    assertThat(prince.go("listen", "listen", "leave").ways())
        .containsExactly("palace", "shop", "duel-ground", "plaza", "shrine");
  }

  @ParameterizedTest
  @CsvSource({
    "palace, 1",
    "duel-ground friend, 2",
    "duel-ground villager-1, 4",
    "duel-ground villager-2, 5",
    "duel-ground villager-3, 6",
    "duel-ground leave duel-ground hothead, 3"
  })
  void anOptionalDuelInEgyptCanBeDeclinedAndRepeated(String path, int rival) {
    String[] way = path.split(" ", -1);
    String again = way[way.length - 1];
    Walker prince = Walker.newGame().go("leave").go(way);

    prince.go(Iterables.getOnlyElement(prince.ways())).go(again).win().go(again).win();

    assertThat(prince.rivalsMet()).containsExactly(rival, rival);
    assertThat(prince.progress().against(rival)).isEqualTo(new Rivalry(true, 2, 0));
  }

  @Test
  void leavingTheDuelGroundStartsTheFestivalAfterWhichVillagerSixIsGone() {
    Walker prince = Walker.newGame().go("leave", "duel-ground");
    assertThat(prince.ways()).contains("villager-3").doesNotContain("hothead", "prodigy");

    prince.go("leave", "duel-ground");

    assertThat(prince.ways()).contains("hothead", "prodigy").doesNotContain("villager-3");
    assertThat(prince.go("leave").events(StoryEvent.Passed.class))
        .filteredOn(passed -> passed.scene().equals("festival"))
        .hasSize(1);
  }

  @Test
  void aForcedDuelBlocksTheStoryAndItsResultCannotBeChosen() {
    Walker prince = Walker.newGame().go("leave", "duel-ground", "leave", "duel-ground", "prodigy");

    assertThat(prince.waiting()).contains(7);
    assertThat(prince.legal()).containsExactly("duel", "deck");
    assertThat(prince.refusal("go won")).isEqualTo("script.not-offered");
  }

  @Test
  void beatingHeishinRepeatsTheDuelAndLosingLeavesOneChoice() {
    Walker prince = Walker.newGame().toTheUsurper().win();
    assertThat(prince.waiting()).contains(8);

    assertThat(prince.lose().ways()).containsExactly("shatter");
    assertThat(prince.rivalsMet()).containsExactly(7, 8, 8);
    assertThat(prince.events(StoryEvent.GameOver.class)).isEmpty();
  }

  @Test
  void theTournamentHasAShopBeforeEachForcedRoundAndEndsWithSevenItems() {
    Walker yugi = Walker.newGame().toTheTournament();
    List<String> rounds = new ArrayList<>();
    for (int round = 0; round < 9; round++) {
      assertThat(yugi.place().shop()).isTrue();
      assertThat(yugi.go("leave").ways()).isEmpty();
      rounds.add(
          yugi.waiting().orElseThrow()
              + ": "
              + yugi.flag("items")
              + " items, "
              + yugi.flag("blank-cards")
              + " blank");
      yugi.win();
    }

    assertThat(rounds)
        .containsExactly(
            "9: 1 items, 0 blank",
            "10: 1 items, 0 blank",
            "11: 1 items, 0 blank",
            "12: 1 items, 0 blank",
            "13: 1 items, 6 blank",
            "14: 3 items, 4 blank",
            "15: 4 items, 3 blank",
            "16: 5 items, 2 blank",
            "17: 6 items, 1 blank");
    assertThat(yugi.flag("blank-cards")).isZero();
    assertThat(yugi.events(StoryEvent.Passed.class))
        .extracting(StoryEvent.Passed::scene)
        .endsWith("prize-9", "homecoming");
  }

  @Test
  void theMageSoldierYieldsTheMapAndGivingItToSadinOpensTheShrines() {
    Walker prince = Walker.newGame().toEgyptAgain();
    assertThat(prince.ways()).containsExactly("valley", "metropolis");
    assertThat(prince.go("valley").ways()).containsExactly("leave");
    assertThat(prince.go("leave", "metropolis").ways())
        .containsExactly("duel-ground", "hidden-grounds", "shop", "palace", "leave");
    assertThat(prince.go("palace").waiting()).contains(18);
    assertThat(prince.ways()).isEmpty();

    assertThat(prince.win().go("palace", "leave").ways()).containsExactly("valley", "metropolis");
    assertThat(prince.go("valley", "give-map").ways())
        .containsAll(SHRINES)
        .doesNotContain("vast-shrine");
  }

  @Test
  void theHiddenGroundsHoldFourOptionalRivals() {
    Walker prince = AT_THE_SHRINES.copy().go("metropolis", "hidden-grounds");

    for (String rival : List.of("hothead", "friend", "villager-1", "villager-2")) {
      prince.go(rival, "decline", rival).win();
    }

    assertThat(prince.rivalsMet()).containsExactly(19, 20, 4, 5);
  }

  @Test
  void allHundredAndTwentyShrineOrdersFinish() {
    Map<List<String>, Walker> after = new HashMap<>(Map.of(List.of(), AT_THE_SHRINES));

    assertThat(Collections2.permutations(SHRINES))
        .hasSize(120)
        .allSatisfy(
            order -> {
              for (int done = 1; done <= 5; done++) {
                Walker before = requireNonNull(after.get(order.subList(0, done - 1)));
                after.computeIfAbsent(
                    order.subList(0, done),
                    next -> before.copy().clear(next.subList(next.size() - 1, next.size())));
              }
              Story end =
                  requireNonNull(after.get(order)).toTheEpilogue().go("credits", "finish").story();
              assertThat(Walker.GAME.rules().turn(end))
                  .isEqualTo(new Turn.Over(Outcome.win(Seat.FIRST, "finished")));
            });
  }

  @ParameterizedTest
  @CsvSource({"sea, 21", "forest, 23", "mountain, 25", "desert, 27", "meadow, 29"})
  void aShrineIsAGateMageAndAHighMageAndReturnsAnItem(String shrine, int gate) {
    Walker prince = AT_THE_SHRINES.copy().go(shrine);
    assertThat(prince.ways()).isEmpty();
    assertThat(prince.win().go("leave", shrine).win().go("enter").ways()).isEmpty();

    assertThat(prince.win().rivalsMet())
        .as("leaving between the two means the gate again")
        .containsExactly(gate, gate, gate + 1);
    assertThat(prince.flag("items")).isEqualTo(2);
    assertThat(prince.ways()).doesNotContain(shrine);
  }

  @ParameterizedTest
  @CsvSource({"0, false", "1, false", "2, true", "3, true", "4, true", "5, false"})
  void theLabyrinthOpensAtTwoThreeAndFourShrinesOnly(int shrines, boolean opens) {
    Walker prince =
        AT_THE_SHRINES.copy().clear(SHRINES.subList(0, shrines)).go("metropolis", "hidden-grounds");

    assertThat(prince.waiting()).isEqualTo(opens ? Optional.of(31) : Optional.empty());
  }

  @ParameterizedTest
  @ValueSource(strings = {"left", "right left", "right right right", "right right left left"})
  void aWrongForkRepeatsDuelThirtyOneAndTheForks(String wrong) {
    Walker prince = inTheLabyrinth().go(wrong.split(" ", -1));
    assertThat(prince.waiting()).contains(31);

    assertThat(prince.win().go("right", "right", "left", "right").waiting()).contains(32);
  }

  @Test
  void afterTheRescueTheLabyrinthIsShutAndNobodyGuardsTheVastShrine() {
    Walker prince =
        inTheLabyrinth().go("right", "right", "left", "right").win().go("hidden-grounds");
    assertThat(prince.waiting()).isEmpty();

    prince = prince.go("leave", "leave").clear(SHRINES.subList(2, 5)).copy().toTheEpilogue();

    assertThat(prince.rivalsMet()).containsExactly(33, 34, 35, 36, 37, 38);
  }

  @Test
  void ifTheLabyrinthIsSkippedItsMageGuardsTheWayAndThereIsNoSavingUntilTheEpilogue() {
    Walker prince =
        AT_THE_SHRINES.copy().clear(SHRINES).go("vast-shrine").act("save").go("enter").copy();
    assertThat(prince.flag("items")).isEqualTo(6);

    while (prince.waiting().isPresent()) {
      assertThat(prince.legal()).containsExactly("duel", "deck");
      assertThat(prince.refusal("save")).isEqualTo("story.cannot-save");
      prince.win();
    }

    assertThat(prince.rivalsMet()).containsExactly(31, 33, 34, 35, 36, 37, 38);
    assertThat(prince.flag("items")).isEqualTo(7);
    assertThat(prince.act("save").story().saved().scene()).isEqualTo("epilogue");
    assertThat(prince.go("credits").events(StoryEvent.Passed.class))
        .extracting(StoryEvent.Passed::scene)
        .endsWith("credits");
  }

  @Test
  void theEndingUnlocksEveryRivalButSixAndThirtyTwo() {
    Walker king = AT_THE_SHRINES.copy().clear(SHRINES).toTheEpilogue().go("credits");

    assertThat(king.freeDuel())
        .isEqualTo(IntStream.rangeClosed(1, 39).filter(id -> id != 6 && id != 32).boxed().toList());
    assertThat(king.progress().against(19).defeated()).isFalse();
  }

  @Test
  void everyDuelHasItsTerrainAndACueAndOnlyHighMagesLockTheTerrain() {
    // 1 forest, 2 wasteland, 3 mountain, 4 meadow, 5 sea, 6 dark; a digit for each rival from 1.
    String terrains = "00000006" + "000000000" + "000" + "5511332244" + "00" + "666" + "000";
    List<Encounter> expected =
        IntStream.rangeClosed(1, 38)
            .mapToObj(
                id ->
                    new Encounter(
                        id, terrains.charAt(id - 1) - '0', id >= 22 && id <= 30 && id % 2 == 0))
            .toList();
    List<StoryScene> duels =
        Walker.PACK.story().scenes().stream().filter(scene -> scene.duel().isPresent()).toList();

    assertThat(duels)
        .map(scene -> Walker.PACK.campaign().encounter(scene.id()).orElseThrow())
        .hasSameElementsAs(expected);
    assertThat(duels).allMatch(scene -> !scene.duel().orElseThrow().music().isEmpty());
    assertThat(duels)
        .filteredOn(scene -> scene.duel().orElseThrow().lost().isPresent())
        .extracting(StoryScene::id)
        .containsExactly("usurper");
  }

  @Test
  void aChangedTerrainComesBackAsAHighMagesTurnStartsButNotAGateMages() {
    Walker atTheGate = AT_THE_SHRINES.copy().go("sea");
    Walker atTheAltar = atTheGate.copy().win().go("enter");

    assertThat(terrainsAfterCastingAForest(atTheGate)).startsWith(1).doesNotContain(5);
    assertThat(terrainsAfterCastingAForest(atTheAltar)).startsWith(1, 5);
  }

  @Test
  void aSceneIsPassedWithItsLinesOrArrivedAtAndARivalIsUnlockedOnce() {
    Walker prince = Walker.newGame().go("leave").copy().go("plaza");

    assertThat(prince.events(StoryEvent.class))
        .containsExactly(
            new StoryEvent.Passed(
                "plaza",
                ImmutableList.of(
                    "Men on ladders are seeing to the festival garlands. The mages have ordered black ones this year.")),
            new StoryEvent.Arrived("city"));
    assertThat(prince.go("palace").win().go("palace").win().events(StoryEvent.Unlocked.class))
        .containsExactly(new StoryEvent.Unlocked(1));
  }

  @Test
  void anOptionalDuelsWinCannotBeChosenEither() {
    Walker prince = Walker.newGame().go("leave", "palace");

    assertThat(prince.legal()).containsExactly("duel", "go leave", "deck");
    assertThat(prince.refusal("go won")).isEqualTo("script.not-offered");
  }

  /** The changes of terrain from the first turn's play until the rival has drawn. */
  private static List<Integer> terrainsAfterCastingAForest(Walker before) {
    Card forest = Walker.CATALOG.card("Cedar Forest");
    List<Integer> deck = new ArrayList<>(Walker.strongDeck(Walker.CATALOG).subList(0, 37));
    deck.addAll(Collections.nCopies(3, forest.id()));
    Walker prince = before.owning(CardCollection.of(deck)).act("duel");
    while (((Screen.Duelling) prince.view().screen()).duel().hand().indexOf(forest.id()) < 0) {
      prince.act("forfeit", "retry");
    }
    return prince
        .copy()
        .act("pick " + forest.name(), "cast", "end")
        .events(StoryEvent.InDuel.class)
        .stream()
        .map(StoryEvent.InDuel::event)
        .takeWhile(event -> !(event instanceof DuelEvent.Drew))
        .flatMap(
            event ->
                event instanceof DuelEvent.TerrainChanged changed
                    ? Stream.of(changed.terrain())
                    : Stream.empty())
        .toList();
  }

  private static Walker inTheLabyrinth() {
    return AT_THE_SHRINES
        .copy()
        .clear(SHRINES.subList(0, 2))
        .go("metropolis", "hidden-grounds")
        .win();
  }
}
