package dev.azar.data.story;

import static dev.azar.data.story.Walker.CATALOG;
import static dev.azar.data.story.Walker.GAME;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import dev.azar.data.Json;
import dev.azar.duel.DuelEvent;
import dev.azar.duel.Ending;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.story.CardCollection;
import dev.azar.story.Encounter;
import dev.azar.story.Progress;
import dev.azar.story.Reward;
import dev.azar.story.Screen;
import dev.azar.story.StoryAction;
import dev.azar.story.StoryEvent;
import dev.azar.story.StorySetup;
import dev.azar.story.StoryView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

class StoryWordsTest {
  private static final String HATCHLING = "Kiln Hatchling (Dragon 300/300, Mars or Sun)";

  @ParameterizedTest
  @ValueSource(strings = {"greedy", "random"})
  void aDuelIsToldAsBetweenYouAndTheRivalByNameToItsLastStep(String bot) {
    Progress palace = Walker.newGame().go("leave", "palace").progress();
    Match match = Match.start(Walker.GAME, new StorySetup.Resume(palace), Rng.of(1), Json.codec());
    List<String> told = new ArrayList<>();
    String action = "duel";
    do {
      match = match.play(match.nextStep(), Seat.FIRST, action).orThrow().state();
      told.addAll(match.tell(Seat.FIRST));
      action = match.suggest(Seat.FIRST, bot);
    } while (match.legal(Seat.FIRST).contains("forfeit"));

    assertThat(told)
        .containsSubsequence(
            "Duel against Tutor Ombrel.", "Tutor Ombrel begins turn 2.", "You begin turn 3.")
        .noneMatch(line -> line.matches(".*([Ss]eat [01]|Your rival|You score).*"));
  }

  @Test
  void theRivalOfADuelThatIsOverIsNamedByItsResult() {
    StoryView atAScene = Walker.newGame().view();
    StoryEvent hurt = new StoryEvent.InDuel(new DuelEvent.LifeChanged(Seat.SECOND, -700, 0));
    StoryEvent ended = new StoryEvent.InDuel(new DuelEvent.Ended(Seat.SECOND, Ending.LIFE));
    StoryEvent won = new StoryEvent.DuelWon(2, false, new Reward("D-POW", 1, 1));

    assertThat(GAME.narrate(List.of(hurt, won), atAScene))
        .startsWith("Nahla has 0 life points (-700).");
    assertThat(GAME.narrate(List.of(ended, new StoryEvent.DuelLost(7, false)), atAScene))
        .containsExactly(
            "Cassar wins on life points.", "You lose to Cassar.\nCassar: The basket, then.");
    assertThat(GAME.tell(ended)).isEqualTo("Your rival wins on life points.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"shop", "2", "go shop", "go 2", "Shop", "GO Shop"})
  void aChoiceIsReadByItsIdOrNumberInAnyCase(String typed) {
    assertThat(GAME.read(typed, Walker.newGame().go("leave").view()))
        .contains(new StoryAction.Go("shop"));
  }

  @Test
  void theStorysOwnWordsAreReadInAnyCase() {
    StoryView view = Walker.newGame().view();

    assertThat(GAME.read("Deck", view)).contains(new StoryAction.Build());
    assertThat(GAME.read("FREE 39", view)).contains(new StoryAction.Challenge(39));
  }

  @Test
  void anIdThatIsANumberGoesBeforeAPlaceInTheList() {
    Screen doors =
        new Screen.Place(
            ImmutableList.of(),
            ImmutableList.of(new Screen.Way("2", "Door 2"), new Screen.Way("1", "Door 1")),
            Optional.empty(),
            false,
            false,
            false,
            ImmutableList.of());
    StoryView view = new StoryView(Walker.newGame().progress(), doors, 0, Optional.empty());

    assertThat(GAME.read("go 1", view)).contains(new StoryAction.Go("1"));
  }

  @Test
  void everyActionIsReadBackFromItsId() {
    StoryView view = Walker.newGame().view();
    List<String> ids =
        List.of(
            "go leave",
            "go nowhere",
            "duel",
            "free 3",
            "forfeit",
            "retry",
            "title",
            "save",
            "buy 12",
            "deck",
            "add 4",
            "remove 4",
            "done");

    assertThat(ids).map(id -> GAME.write(GAME.read(id, view).orElseThrow())).isEqualTo(ids);
    assertThat(GAME.read("free the mirror dealer", view)).contains(new StoryAction.Challenge(39));
    assertThat(GAME.read("remove kiln hatchling", view)).contains(new StoryAction.Remove(1));
    assertThat(List.of("3", "free nobody", "buy nothing", "add 4000", "sell 1"))
        .allSatisfy(text -> assertThat(GAME.read(text, view)).isEmpty());
  }

  @Test
  void theStorysOwnEventsAreTold() {
    assertThat(
            List.of(
                new StoryEvent.Passed("night", ImmutableList.of("One.", "Two.")),
                new StoryEvent.Arrived("city"),
                new StoryEvent.DuelBegan(new Encounter(22, 5, true), false, ""),
                new StoryEvent.DuelBegan(Encounter.free(2), true, ""),
                new StoryEvent.DuelWon(2, true, new Reward("D-POW", 1, 1)),
                new StoryEvent.Unlocked(2),
                new StoryEvent.Bought(1, 2),
                new StoryEvent.GameOver(),
                new StoryEvent.Loaded("city"),
                new StoryEvent.Saved(Walker.newGame().progress())))
        .map(GAME::tell)
        .containsExactly(
            "One.\nTwo.",
            "",
            "Duel against High Mage Maresh on sea terrain, which always comes back.",
            "Free Duel against Nahla.",
            "You beat Nahla with rank D-POW, and win 1 starchip and " + HATCHLING + ".",
            "Nahla is now open in Free Duel.",
            "You buy " + HATCHLING + " for 2 starchips.",
            "Game over.",
            "You are back at your last save, or at the start if you have none.",
            "Saved.");
  }

  @Test
  void anActionIsExplainedWhereItsIdDoesNotSayItAll() {
    StoryView view = Walker.newGame().view();

    assertThat(
            List.of("go listen", "free 2", "buy 70717355", "add 1", "remove 1", "forfeit", "save"))
        .map(id -> GAME.explain(GAME.read(id, view).orElseThrow(), view))
        .containsExactly(
            "Keep listening",
            "Free Duel against Nahla",
            HATCHLING + ", 2 starchips",
            HATCHLING,
            HATCHLING,
            "Give up this duel",
            "");
  }

  @Test
  void eachScreenIsDrawnWithWhatCanBeTyped() {
    Walker prince =
        Walker.newGame()
            .go("leave", "palace")
            .owning(
                new CardCollection(
                    ImmutableList.copyOf(Walker.strongDeck(CATALOG)),
                    TreePMap.from(Map.of(1, 2, 4, 1)),
                    0,
                    TreePSet.empty()));

    assertThat(GAME.draw(prince.view()))
        .endsWith(
            """
              1 leave              Leave
              duel                 Face Tutor Ombrel
              deck                 Build your deck; the trunk holds 3\
            """);
    assertThat(GAME.draw(prince.copy().act("deck").view()))
        .containsSubsequence(
            "Deck, 40 of 40:", "3x ", "Trunk:", "4  1x Saffron", "1  2x " + HATCHLING);
    assertThat(GAME.draw(prince.act("duel").view())).contains("Tutor Ombrel: 8000 life");
    assertThat(GAME.draw(prince.act("forfeit").view())).containsSubsequence("retry", "title");
  }
}
