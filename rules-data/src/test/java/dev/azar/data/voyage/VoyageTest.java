package dev.azar.data.voyage;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import dev.azar.data.InputFile;
import dev.azar.data.pack.Generation;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.Packs;
import dev.azar.data.quest.Stories;
import dev.azar.fishing.Catch;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.quest.Quest;
import dev.azar.quest.QuestPack;
import dev.azar.voyage.Voyage;
import dev.azar.voyage.VoyageAction;
import dev.azar.voyage.VoyageAction.Verb;
import dev.azar.voyage.VoyageEvent;
import dev.azar.voyage.VoyageGame;
import dev.azar.voyage.VoyagePack;
import dev.azar.voyage.VoyageRules;
import dev.azar.voyage.VoyageSetup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class VoyageTest {
  private static final VoyagePack PACK = Packs.standard(new VoyagePackType());
  private static final VoyageRules RULES = new VoyageRules(PACK);
  private static final Voyage START = RULES.start(new VoyageSetup(1), Rng.of(1));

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
  void theEmbeddedStoryIsGeneratedFromItsSources() {
    List<String> warnings = new ArrayList<>();
    Generation generation =
        Generation.of(PackFiles.embedded(new VoyagePackType(), "default"), warnings::add);

    assertThat(generation.changed().keySet()).isEmpty();
    assertThat(generation.leftOver()).isEmpty();
    assertThat(warnings).isEmpty();
  }

  @Test
  void twoSourcesThatWouldMakeOneFileAreAFault() {
    var sources =
        ImmutableSortedMap.of(
            "transcripts/eli.TXT", InputFile.ofText("eli.TXT", "Hello."),
            "transcripts/eli.txt", InputFile.ofText("eli.txt", "Good day."));

    assertThatThrownBy(() -> new StoryGenerator().generate(sources, warning -> {}))
        .hasMessage("eli.txt: eli.TXT also makes conversations/eli.yaml. Keep one.");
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

  @Property(seed = "1", tries = 12)
  void whateverIsDisabledTheBotFinishesTheRestOfTheStory(@ForAll long seed) {
    Draws draws = Rng.of(seed).draws();
    int percent = draws.between(10, 90);
    QuestPack whole = PACK.questing();
    ImmutableList<Quest> quests =
        whole.quests().stream()
            .map(
                q ->
                    new Quest(
                        q.id(),
                        q.title(),
                        q.giver(),
                        q.island(),
                        q.prerequisites(),
                        q.objectives(),
                        q.rewards(),
                        "",
                        "",
                        draws.percent(percent)))
            .collect(toImmutableList());
    VoyageGame game =
        new VoyageGame(
            new VoyagePack.Builder()
                .from(PACK)
                .questing(
                    new QuestPack(
                        whole.people(), quests, whole.slots(), whole.items(), whole.crossings()))
                .build());

    Voyage end =
        Playout.run(
            game.rules(),
            START,
            Rng.of(seed),
            List.of(game.bots().get("greedy")),
            2_000,
            Playout.unwatched());

    assertThat(end.log().done())
        .containsExactlyInAnyOrderElementsOf(
            quests.stream().filter(quest -> !quest.disabled()).map(Quest::id).toList());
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
        .containsExactly(
            "Marta: The note says feed the cat, so we'll start there. Three fish. He counts.",
            "* New quest: Feed the Cat.");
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
