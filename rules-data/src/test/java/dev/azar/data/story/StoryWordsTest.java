package dev.azar.data.story;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.duel.DuelEvent;
import dev.azar.duel.Ending;
import dev.azar.kernel.Seat;
import dev.azar.story.Screen;
import dev.azar.story.StoryAction;
import dev.azar.story.StoryEvent;
import dev.azar.story.StoryView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoryWordsTest {
  @Test
  void aDuelIsToldAsBetweenYouAndYourRival() {
    List<String> told =
        Lists.transform(
            Walker.newGame().toTheUsurper().events(StoryEvent.InDuel.class), Walker.GAME::tell);

    assertThat(told)
        .contains("Turn 2 is your rival's.", "Turn 3 is yours.")
        .anyMatch(line -> line.startsWith("You attack "))
        .anyMatch(line -> line.startsWith("Your rival has 0 life points"))
        .noneMatch(line -> line.matches(".*[Ss]eat [01].*"));
  }

  @Test
  void verbsAndPossessivesAgreeWithYou() {
    assertThat(
            Stream.of(
                    new DuelEvent.SwordsRaised(Seat.FIRST, 3),
                    new DuelEvent.Switched(Seat.FIRST, 0, true),
                    new DuelEvent.Ended(Seat.FIRST, Ending.EXODIA),
                    new DuelEvent.Modified(Seat.FIRST, 0, 500),
                    new DuelEvent.Modified(Seat.SECOND, 0, 500))
                .map(event -> Walker.GAME.tell(new StoryEvent.InDuel(event))))
        .containsExactly(
            "You are under Swords.",
            "You have zone 1 in defence position.",
            "You win: you hold every piece.",
            "Your monster in zone 1 takes +500.",
            "Your rival's monster in zone 1 takes +500.");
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
