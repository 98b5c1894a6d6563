package dev.azar.data.story;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.duel.Card;
import dev.azar.duel.CardKind;
import dev.azar.story.CardCollection;
import dev.azar.story.Encounter;
import dev.azar.story.Progress;
import dev.azar.story.Screen;
import dev.azar.story.Setback;
import dev.azar.story.StoryEvent;
import dev.azar.story.StoryScene;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameOverTest {
  @Test
  void aLossIsGameOverAndLeavesTheSaveAsItWas() {
    Walker yugi = Walker.newGame().toTheTournament().act("save");
    Progress saved = yugi.progress();

    yugi.go("leave").win().go("leave").lose();

    assertThat(yugi.legal()).containsExactly("retry", "title");
    assertThat(yugi.story().saved()).isEqualTo(saved);
    assertThat(yugi.progress().against(9).defeated()).isTrue();
    assertThat(yugi.act("title").progress()).isEqualTo(saved);
  }

  @Test
  void aDuelThatIsPlayedAndLostIsGameOverToo() {
    List<Integer> weakest =
        Walker.CATALOG.cards().stream()
            .filter(card -> card.kind() == CardKind.MONSTER)
            .sorted(Comparator.comparingInt(Card::attack))
            .map(Card::id)
            .limit(40)
            .toList();
    Walker prince =
        Walker.newGame()
            .toTheShrines()
            .go("sea")
            .owning(CardCollection.of(weakest))
            .act("duel")
            .playOut("random");

    assertThat(prince.events(StoryEvent.DuelLost.class))
        .containsExactly(new StoryEvent.DuelLost(21, false));
    assertThat(prince.view().screen()).isEqualTo(new Screen.Defeat());
  }

  @Test
  void withNoSaveTheTitleLeadsToTheBeginningEvenFromAnOptionalDuel() {
    Walker prince = Walker.newGame();
    Progress beginning = prince.progress();

    assertThat(prince.go("leave", "palace").lose().act("title").progress()).isEqualTo(beginning);
  }

  @Test
  void aRetryIsTheSameDuelWithANewDealAndSoIsOneAfterTheTitle() {
    Walker yugi = Walker.newGame().toTheTournament().act("save").go("leave").copy();

    Screen first = yugi.act("duel").view().screen();
    Screen retried = yugi.act("forfeit", "retry").view().screen();
    Screen reloaded = yugi.act("forfeit", "title").go("leave").act("duel").view().screen();

    assertThat(yugi.rivalsMet()).containsExactly(9, 9, 9);
    assertThat(List.of(first, retried, reloaded)).doesNotHaveDuplicates();
    assertThat(yugi.story().setback().orElseThrow().losses()).isEqualTo(2);
  }

  @Test
  void savingIsAtShopsAndTheEpilogueOnly() {
    assertThat(Walker.PACK.story().scenes())
        .filteredOn(scene -> scene.save() && !scene.shop())
        .extracting(StoryScene::id)
        .containsExactly("epilogue");
    assertThat(Walker.newGame().go("leave").refusal("save")).isEqualTo("story.cannot-save");
    assertThat(Walker.newGame().go("leave", "shop").act("save").events(StoryEvent.Saved.class))
        .extracting(saved -> saved.progress().scene())
        .containsExactly("city-shop");
  }

  @Test
  void eachPhaseRefusesTheActionsOfTheOthers() {
    Walker prince = Walker.newGame();

    assertThat(prince.refusal("duel")).isEqualTo("story.no-duel");
    assertThat(prince.refusal("retry")).isEqualTo("story.not-now");
    assertThat(prince.go("leave", "palace").act("duel").refusal("save")).isEqualTo("story.in-duel");
    assertThat(prince.refusal("end")).isEqualTo("duel.play-first");
    assertThat(prince.legal())
        .containsExactly("pick 1", "pick 2", "pick 3", "pick 4", "pick 5", "forfeit");
    assertThat(prince.act("forfeit").refusal("duel")).isEqualTo("story.game-over");
  }

  @Test
  void aDuelBeginsWithItsCueAndItsLossIsToldBeforeTheGameOver() {
    assertThat(
            Walker.newGame()
                .go("leave", "palace")
                .copy()
                .lose()
                .act("title")
                .events(StoryEvent.class))
        .containsExactly(
            new StoryEvent.DuelBegan(new Encounter(1, 0, false), false, "friendly"),
            new StoryEvent.DuelLost(1, false),
            new StoryEvent.GameOver(),
            new StoryEvent.Loaded("bedroom"));
  }

  @Test
  void aRunOfGameOversStartsAgainWithAnotherRival() {
    Walker prince = Walker.newGame().go("leave", "palace").lose().act("retry", "forfeit");

    assertThat(prince.story().setback()).contains(new Setback(1, 2, 2));
    assertThat(prince.act("title").go("leave", "duel-ground", "friend").lose().story().setback())
        .contains(new Setback(2, 1, 3));
  }

  @Test
  void onlyAChangeBesideTheSceneCountsAsUnsaved() {
    Walker prince = Walker.newGame().go("leave", "shop");

    assertThat(prince.place().unsaved()).isFalse();
    assertThat(prince.act("free 39", "forfeit").place().unsaved()).isTrue();
    assertThat(prince.act("save").place().unsaved()).isFalse();
    assertThat(prince.go("leave", "duel-ground", "leave").place().unsaved()).isTrue();
  }
}
