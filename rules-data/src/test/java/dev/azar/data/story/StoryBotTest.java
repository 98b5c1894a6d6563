package dev.azar.data.story;

import static dev.azar.data.story.Walker.GAME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.Json;
import dev.azar.duel.Decks;
import dev.azar.duel.DuelEvent;
import dev.azar.kernel.Laws;
import dev.azar.kernel.Match;
import dev.azar.kernel.Played;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.story.CardCollection;
import dev.azar.story.Reward;
import dev.azar.story.Story;
import dev.azar.story.StoryEvent;
import dev.azar.story.StorySetup;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StoryBotTest {
  @Test
  void itMeetsEveryRivalOfTheStoryTheMissableOnesToo() {
    Walker bot = Walker.newGame().playUntil(walker -> walker.scene().equals("end"));

    assertThat(
            bot.events(StoryEvent.DuelBegan.class).stream()
                .filter(began -> !began.free())
                .map(began -> began.encounter().rival())
                .distinct())
        .containsExactlyInAnyOrderElementsOf(IntStream.rangeClosed(1, 38).boxed().toList());
  }

  @Test
  void havingBeatenHeishinItGivesUpTheNextDuel() {
    Walker bot =
        Walker.newGame()
            .toTheUsurper()
            .win()
            .copy()
            .playUntil(walker -> walker.scene().equals("cornered"));

    assertThat(bot.rivalsMet()).containsExactly(8);
    assertThat(bot.events(StoryEvent.InDuel.class)).isEmpty();
  }

  @Test
  void afterFourGameOversItReturnsToItsSaveAndFarmsTwelveDuels() {
    Walker bot =
        Walker.newGame()
            .toTheTournament()
            .act("save")
            .go("leave")
            .lose()
            .act("retry", "forfeit", "retry", "forfeit");
    assertThat(
            bot.copy()
                .playUntil(walker -> !walker.rivalsMet().isEmpty())
                .events(StoryEvent.Loaded.class))
        .isEmpty();

    bot =
        bot.act("retry", "forfeit")
            .copy()
            .playUntil(walker -> walker.scene().equals("round-1") && !walker.rivalsMet().isEmpty());

    assertThat(bot.events(StoryEvent.Loaded.class))
        .containsExactly(new StoryEvent.Loaded("shop-1"));
    assertThat(bot.events(StoryEvent.DuelBegan.class))
        .hasSize(12)
        .allMatch(StoryEvent.DuelBegan::free);
    assertThat(bot.events(StoryEvent.Saved.class)).hasSize(1);
  }

  @Test
  void itPutsABetterDropInItsDeckAndBuysWhatItCanAfford() {
    int strongest = Walker.strongDeck(Walker.CATALOG).get(0);
    CardCollection cards =
        CardCollection.of(new Decks(Walker.CATALOG).starter(Rng.of(1)))
            .plus(new Reward("S-POW", 200, strongest));

    Walker bot =
        Walker.newGame()
            .go("leave", "shop")
            .owning(cards)
            .playUntil(walker -> walker.scene().equals("city"));

    assertThat(bot.events(StoryEvent.Bought.class)).isNotEmpty();
    assertThat(bot.story().saved().cards().deck())
        .contains(strongest)
        .containsAll(bot.progress().cards().bought());
  }

  @Test
  void theLawsHoldThroughADuelAGameOverAShopAndTheDeck() {
    StorySetup setup = new StorySetup.NewGame("Ana");
    Match match = Match.start(Walker.GAME, setup, Rng.of(3), Json.codec());
    List<String> script =
        new ArrayList<>(
            List.of(
                "go leave",
                "go shop",
                "save",
                "go leave",
                "go palace",
                "duel",
                "forfeit",
                "title"));
    List<Played> played = new ArrayList<>();
    while (played.size() < 70) {
      String action = script.isEmpty() ? match.suggest(Seat.FIRST, "story") : script.remove(0);
      match = match.play(match.nextStep(), Seat.FIRST, action).orThrow().state();
      played.add(new Played(Seat.FIRST, action));
    }

    assertThat(played).extracting(Played::action).contains("end", "deck", "done");
    assertThat(Laws.of(Walker.GAME, Json.codec()).check(setup, Rng.of(3), played)).isEmpty();
  }

  @Test
  void withUnsavedProgressItGoesByWayOfAShop() {
    Walker bot =
        Walker.newGame()
            .go("leave", "palace")
            .win()
            .copy()
            .playUntil(walker -> !walker.rivalsMet().isEmpty());

    assertThat(bot.events(StoryEvent.Saved.class))
        .map(saved -> saved.progress().scene())
        .containsExactly("city-shop");
    assertThat(bot.rivalsMet()).containsExactly(2);
  }

  @Test
  void anyOfThePlayersBotsCanPlayItsDuels() {
    assertThat(GAME.bots().keySet())
        .containsExactly("story", "greedy", "random", "tec", "search", "expert", "expert-search");
  }

  @Test
  void theTwinForTheLawsHasAnotherDuelBehindTheSameView() {
    Walker prince = Walker.newGame().go("leave", "palace").act("duel");
    Story twin = GAME.withOtherSecrets(prince.story(), Seat.FIRST, Rng.of(1));

    assertThat(twin.phase()).isNotEqualTo(prince.story().phase());
    assertThat(GAME.rules().view(twin, Seat.FIRST)).isEqualTo(prince.view());
  }

  @Test
  void onlyADuelsResultAndTheCardsThatItShowsAreExemptFromTheSecrecyLaw() {
    assertThat(
            List.of(
                new StoryEvent.DuelWon(1, false, new Reward("D-POW", 1, 1)),
                new StoryEvent.DuelLost(1, false),
                new StoryEvent.InDuel(new DuelEvent.Discarded(Seat.SECOND, 1)),
                new StoryEvent.InDuel(new DuelEvent.TurnBegan(Seat.SECOND, 2)),
                new StoryEvent.GameOver()))
        .map(GAME::discloses)
        .containsExactly(true, true, true, false, false);
  }
}
