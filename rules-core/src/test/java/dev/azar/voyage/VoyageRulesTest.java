package dev.azar.voyage;

import static dev.azar.dialogue.Talks.worded;
import static dev.azar.quest.Stories.COVE;
import static dev.azar.script.Scenes.asks;
import static dev.azar.script.Scenes.choice;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.dialogue.Conversation;
import dev.azar.dialogue.DialoguePack;
import dev.azar.fishing.Catch;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.quest.Gift;
import dev.azar.quest.Objective;
import dev.azar.quest.Person;
import dev.azar.quest.Quest;
import dev.azar.quest.QuestPack;
import dev.azar.quest.Stories;
import dev.azar.script.Scene;
import dev.azar.voyage.VoyageAction.Verb;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** A story of one open quest and two locked ones, with Ines on an island that is still closed. */
class VoyageRulesTest {
  private static final QuestPack STORY =
      new QuestPack(
          ImmutableList.of(
              new Person("marta", "Marta", COVE),
              new Person("odile", "Odile", COVE),
              new Person("ines", "Ines", "coral-crown")),
          ImmutableList.of(
              quest("feed-the-cat", "Feed the Cat"),
              quest("a-census", "A Census", "feed-the-cat"),
              quest("the-way-home", "The Way Home", "a-census")),
          ImmutableMap.of(),
          ImmutableList.of(),
          ImmutableMap.of("coral-crown", ImmutableList.of("a-census")));
  private static final Scene MARTA =
      asks(
          "start",
          worded("Where do I start?", choice("start-here", "end")),
          worded("Whose boat is that?", choice("petrel", "end")));
  private static final Scene ODILE =
      asks("start", choice("scraps", "start", "give 5 shrimp"), choice("leave", "end"));
  private static final VoyagePack PACK =
      new VoyagePack.Builder()
          .fishing(Stories.WATERS)
          .questing(STORY)
          .dialogue(
              new DialoguePack(
                  ImmutableList.of(
                      new Conversation("marta", ImmutableList.of(MARTA)),
                      new Conversation("odile", ImmutableList.of(ODILE))),
                  ImmutableList.of()))
          .voyage(new VoyageSettings(ImmutableList.of(1200), OptionalInt.empty(), 50, 1000))
          .build();
  private static final VoyageRules RULES = new VoyageRules(PACK);
  private static final Voyage START = RULES.start(new VoyageSetup(1), Rng.of(1));

  private static Quest quest(String id, String title, String... prerequisites) {
    return new Quest(
        id,
        title,
        "marta",
        COVE,
        ImmutableList.copyOf(prerequisites),
        ImmutableList.of(Objective.parse("catch 3 fish")),
        ImmutableList.of(new Gift(30, Gift.COINS)),
        "Three fish. He counts.",
        "",
        false);
  }

  private static Step<Voyage, VoyageEvent> step(Voyage voyage, Verb verb, String target) {
    return RULES.step(voyage, Seat.FIRST, new VoyageAction(verb, target));
  }

  private static Voyage withCoins(long coins) {
    return new Voyage(
        START.island(),
        START.gear(),
        START.angler().plusCoins(coins),
        START.standing(),
        START.barks());
  }

  @Test
  void aSpellOfFishingStopsAsAnObjectiveIsMet() {
    var step =
        step(step(START, Verb.TAKE, "feed-the-cat").orThrow().state(), Verb.FISH, "").orThrow();

    assertThat(((VoyageEvent.Fished) step.events().get(0)).catches())
        .filteredOn(Catch.Fish.class::isInstance)
        .hasSize(3);
    assertThat(step(step.state(), Verb.FINISH, "feed-the-cat").orThrow().state().angler().coins())
        .isEqualTo(step.state().angler().coins() + 30);
  }

  @Test
  void aRodCostsItsPrice() {
    Voyage bought = step(withCoins(1205), Verb.BUY, "rod").orThrow().state();

    assertThat(Stories.code(step(withCoins(1199), Verb.BUY, "rod"))).isEqualTo("fishing.too-poor");
    assertThat(bought.gear().rod()).isEqualTo(2);
    assertThat(bought.angler().coins()).isEqualTo(5);
  }

  @Test
  void baitComesFromTheBoxBeforeItIsBoughtAndWithNeitherThereIsNoCast() {
    Voyage poor = step(START, Verb.BAIT, "2").orThrow().state();
    Voyage given = poor;
    for (VoyageAction action :
        List.of(
            new VoyageAction(Verb.TALK, "odile"),
            new VoyageAction(Verb.SAY, "scraps"),
            VoyageAction.of(Verb.BYE),
            VoyageAction.of(Verb.CAST))) {
      given = RULES.step(given, Seat.FIRST, action).orThrow().state();
    }
    var paid = step(step(withCoins(4), Verb.BAIT, "2").orThrow().state(), Verb.CAST, "").orThrow();

    assertThat(Stories.code(step(poor, Verb.CAST, ""))).isEqualTo("fishing.no-bait");
    assertThat(given.angler().bait().count(2)).isEqualTo(4);
    assertThat(((VoyageEvent.Fished) paid.events().get(0)).baitCoins()).isEqualTo(4);
  }

  @Test
  void closedIslandsAndTheirPeopleAreOutOfReach() {
    assertThat(Stories.code(step(START, Verb.SAIL, "coral-crown"))).isEqualTo("voyage.no-crossing");
    assertThat(Stories.code(step(START, Verb.TALK, "ines"))).isEqualTo("voyage.not-here");
    assertThat(Stories.code(step(START, Verb.TAKE, "a-census"))).isEqualTo("quest.not-open");
  }

  @Test
  void aPlayerMayTypeAChoicesWordsAndLeaveOutTheOnlyQuest() {
    VoyageGame game = new VoyageGame(PACK);
    Voyage talking = step(START, Verb.TALK, "marta").orThrow().state();
    Voyage taken = step(START, Verb.TAKE, "feed-the-cat").orThrow().state();
    Voyage ready = step(taken, Verb.FISH, "").orThrow().state();
    BiFunction<String, Voyage, String> read =
        (typed, voyage) ->
            game.read(typed, RULES.view(voyage, Seat.FIRST))
                .map(Object::toString)
                .orElse("nothing");

    assertThat(read.apply("where do I start", talking)).isEqualTo("say start-here");
    assertThat(read.apply("2", talking)).isEqualTo("say petrel");
    assertThat(read.apply("?", talking)).isEqualTo("nothing");
    assertThat(read.apply("take", START)).isEqualTo("take feed-the-cat");
    assertThat(read.apply("finish", taken)).isEqualTo("finish");
    assertThat(read.apply("finish", ready)).isEqualTo("finish feed-the-cat");
    assertThat(read.apply("Buy Rod", START)).isEqualTo("buy rod");
  }

  @Test
  void aMistypedQuestGetsASuggestionButNeverOneThatIsStillLocked() {
    assertThat(step(START, Verb.TAKE, "feed the cta").toString())
        .contains("quest.no-such-quest", "Did you mean \"feed-the-cat\"?");
    assertThat(step(START, Verb.TAKE, "the way hom").toString())
        .contains("quest.no-such-quest")
        .doesNotContain("the-way-home");
  }

  @Test
  void theGiverSpeaksAsAQuestIsTaken() {
    assertThat(step(START, Verb.TAKE, "feed-the-cat").orThrow().events())
        .map(new VoyageGame(PACK)::tell)
        .containsExactly("Marta: Three fish. He counts.", "* New quest: Feed the Cat.");
  }

  @Test
  void theGreedyBotBuysWhatItCanAndTheFrugalOneNothing() {
    VoyageGame game = new VoyageGame(PACK);
    Voyage rich = withCoins(1200);

    assertThat(List.of("greedy", "frugal"))
        .map(game.bots()::get)
        .map(
            bot ->
                bot.choose(RULES.view(rich, Seat.FIRST), RULES.legal(rich, Seat.FIRST), Rng.of(1)))
        .map(VoyageAction::toString)
        .containsExactly("buy rod", "take feed-the-cat");
  }
}
