package dev.azar.data.story;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import dev.azar.data.Json;
import dev.azar.duel.DuelEvent;
import dev.azar.duel.Ending;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.story.Progress;
import dev.azar.story.Reward;
import dev.azar.story.Screen;
import dev.azar.story.StoryAction;
import dev.azar.story.StoryEvent;
import dev.azar.story.StorySetup;
import dev.azar.story.StoryView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoryWordsTest {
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

    assertThat(Walker.GAME.narrate(List.of(hurt, won), atAScene))
        .startsWith("Nahla has 0 life points (-700).");
    assertThat(Walker.GAME.narrate(List.of(ended, new StoryEvent.DuelLost(7, false)), atAScene))
        .containsExactly("Cassar wins on life points.", "You lose to Cassar.");
    assertThat(Walker.GAME.tell(ended)).isEqualTo("Your rival wins on life points.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"shop", "2", "go shop", "go 2", "Shop", "GO Shop"})
  void aChoiceIsReadByItsIdOrNumberInAnyCase(String typed) {
    assertThat(Walker.GAME.read(typed, Walker.newGame().go("leave").view()))
        .contains(new StoryAction.Go("shop"));
  }

  @Test
  void theStorysOwnWordsAreReadInAnyCase() {
    StoryView view = Walker.newGame().view();

    assertThat(Walker.GAME.read("Deck", view)).contains(new StoryAction.Build());
    assertThat(Walker.GAME.read("FREE 39", view)).contains(new StoryAction.Challenge(39));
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

    assertThat(Walker.GAME.read("go 1", view)).contains(new StoryAction.Go("1"));
  }
}
