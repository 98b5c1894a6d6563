package dev.azar.voyage;

import static dev.azar.dialogue.Talks.says;
import static dev.azar.dialogue.Talks.talk;
import static dev.azar.dialogue.Talks.worded;
import static dev.azar.quest.Stories.code;
import static dev.azar.quest.Stories.quest;
import static dev.azar.script.Scenes.asks;
import static dev.azar.script.Scenes.choice;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.azar.cue.CuePack;
import dev.azar.fishing.Bites;
import dev.azar.fishing.Catch;
import dev.azar.fishing.FishingPack;
import dev.azar.fishing.Mutation;
import dev.azar.fishing.Pity;
import dev.azar.fishing.Rarity;
import dev.azar.fishing.RarityRung;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import dev.azar.quest.Quest;
import dev.azar.quest.QuestPack;
import dev.azar.quest.Stories;
import dev.azar.voyage.VoyageAction.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A story of three quests, small enough to state every action, refusal and line of. */
class SmallVoyageTest {
  private static final VoyagePack PACK =
      new VoyagePack.Builder()
          .fishing(Stories.WATERS)
          .questing(
              Stories.rules(
                      List.of(
                          quest("haul", "", "catch 91 fish"),
                          quest("hello", "", "talk to ana"),
                          quest("post", "hello", "visit frostfall|deliver 1 letter to ben")),
                      "hello")
                  .quests()
                  .pack())
          .dialogue(
              talk(
                  "ana",
                  List.of(
                      says(
                          "Ana: Well?",
                          asks(
                              "start",
                              worded("Bait?", choice("bait", "end", "give 2 squid")),
                              worded("Coins?", choice("coins", "end", "give 100 coins")))))))
          .voyage(new VoyageSettings(ImmutableList.of(100), OptionalInt.of(60), 3, 1000))
          .build();
  private static final VoyageGame GAME = new VoyageGame(PACK);
  private static final VoyageRules RULES = GAME.rules();
  private static final Voyage START = GAME.start(new VoyageSetup(1), Rng.of(1));
  private static final String RICH = "talk ana, say coins";
  private static final String ABROAD =
      "take hello, talk ana, bye, finish hello, take post, sail frostfall";

  private static VoyageView view(Voyage voyage) {
    return RULES.view(voyage, Seat.FIRST);
  }

  private static Step<Voyage, VoyageEvent> step(Voyage voyage, String typed) {
    return RULES.step(voyage, Seat.FIRST, GAME.read(typed, view(voyage)).orElseThrow());
  }

  private static Voyage after(String actions) {
    Voyage voyage = START;
    for (String typed : Splitter.on(", ").omitEmptyStrings().split(actions)) {
      voyage = step(voyage, typed).orThrow().state();
    }
    return voyage;
  }

  private static List<String> legal(Voyage voyage) {
    return Lists.transform(RULES.legal(voyage, Seat.FIRST), VoyageAction::toString);
  }

  private static List<String> told(String before, String typed) {
    return Lists.transform(step(after(before), typed).orThrow().events(), GAME::tell);
  }

  @Test
  void theLegalActionsAreWhatCanBeDoneHereAndNow() {
    assertThat(legal(after("bait 2, take hello, talk ana, bye")))
        .containsExactly(
            "talk ana",
            "finish hello",
            "take haul",
            "drop hello",
            "bait 1",
            "bait 3",
            "bait 4",
            "bait 5",
            "sail coral-crown",
            "sail ember-atoll");
    assertThat(legal(after("talk ana"))).containsExactly("say bait", "say coins", "bye");
    assertThat(legal(after(RICH))).contains("cast", "fish", "buy rod", "buy boat");
    assertThat(legal(after(ABROAD)))
        .contains("talk ben", "sail driftwood-cove")
        .doesNotContain("talk ana", "take haul", "sail frostfall");
    assertThat(RULES.legal(START, Seat.SECOND)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "talk ana | cast | dialogue.busy",
        "'' | bye | dialogue.not-talking",
        "'' | talk zed | dialogue.no-such-person",
        "'' | talk ben | voyage.not-here",
        "'' | cast twice | voyage.no-target",
        "'' | drop | quest.no-such-quest",
        "'' | drop haul | quest.not-taken",
        "'' | bait 1 | voyage.same-bait",
        "'' | bait 6 | fishing.no-such-bait",
        "'' | buy squid | voyage.not-for-sale",
        "'' | sail mars | voyage.no-such-island",
        "'' | sail frostfall | voyage.no-crossing",
        "'' | sail driftwood-cove | voyage.no-crossing",
        RICH + ", buy boat | buy boat | voyage.not-for-sale",
        RICH + ", buy rod | buy rod | voyage.not-for-sale",
        ABROAD + " | take haul | voyage.not-here",
        ABROAD + ", talk ben | finish post | voyage.not-here"
      })
  void eachRefusalHasItsCode(String before, String typed, String code) {
    assertThat(code(step(after(before), typed))).isEqualTo(code);
  }

  @Test
  void aSpellEndsAtItsLengthOrWhenTheBaitRunsOut() {
    assertThat(after("cast").angler().casts()).isEqualTo(1);
    assertThat(after("fish").angler().casts()).isEqualTo(3);
    // The one lure brings too little to buy another.
    Voyage oneLure = after("bait 5");
    Voyage given =
        new Voyage(
            oneLure.island(),
            oneLure.gear(),
            oneLure.angler().plusBait(5, 1),
            oneLure.standing(),
            oneLure.barks());
    Voyage spent = step(given, "fish").orThrow().state();
    assertThat(spent.angler().coins()).isLessThan(51);
    assertThat(spent.angler().casts()).isEqualTo(1);
  }

  @Test
  void aSpellEndsAtTreasure() {
    assertThat(spellAmong(new Bites(0, 999_999)))
        .isEqualTo(
            new VoyageEvent.Fished(ImmutableList.of(new Catch.Treasure("brass-compass")), 0));
  }

  @Test
  void theGameIsWonAsTheLastQuestIsFinished() {
    Voyage last =
        after(
            ABROAD
                + ", talk ben, sail driftwood-cove, finish post, take haul"
                + ", fish".repeat(40));
    Voyage end = step(last, "finish haul").orThrow().state();

    assertThat(RULES.turn(last)).isEqualTo(Turn.of(Seat.FIRST));
    assertThat(RULES.turn(end)).isEqualTo(new Turn.Over(Outcome.win(Seat.FIRST, "finished")));
    assertThat(legal(end)).isEmpty();
    assertThat(step(end, "cast")).isInstanceOf(Step.Refused.class);
  }

  @Test
  void theScreenShowsWhatCanBeDoneAndWhatItCosts() {
    assertThat(GAME.draw(view(after("talk ana, say bait"))))
        .isEqualTo(
            """
            Driftwood Cove. Cane Pole, Worm. 0 coins, 0 casts, 0 of 3 quests.
              talk: ana
              sail: coral-crown, ember-atoll
              buy: rod (100), boat (60)
              bait: 1 Worm (free), 2 Shrimp (4), 3 Squid (2 left), 4 Glow Grub (26), 5 Star Lure (51)
              cast, or fish (casts until something comes of it)
            On offer:
              take hello: hello, from Ana
              take haul: haul, from Ana, about 100 casts""");
    assertThat(GAME.draw(view(after("talk ana"))))
        .isEqualTo("  1. Bait?\n  2. Coins?\nType a number, or bye.");
  }

  @Test
  void theJournalSaysWhatIsLeftAndWhere() {
    assertThat(GAME.draw(view(after("take haul, " + ABROAD))))
        .endsWith(
            """
            Journal:
              post: deliver 1 letter to ben
              haul: catch 91 fish [0/91] (Driftwood Cove), about 100 casts""");
    assertThat(GAME.draw(view(after(ABROAD + ", talk ben"))))
        .endsWith("  finish post: post, with Ana (Driftwood Cove)");
  }

  @Test
  void eachLegalActionIsExplained() {
    Voyage rich = after(RICH + ", take hello");
    Voyage talking = after("talk ana");

    assertThat(RULES.legal(rich, Seat.FIRST))
        .map(action -> GAME.explain(action, view(rich)))
        .containsSubsequence(
            "Ana",
            "haul",
            "hello",
            "cast once",
            "cast until an objective is met or treasure comes up",
            "Shrimp (4)",
            "100 coins",
            "60 coins",
            "Coral Crown");
    assertThat(RULES.legal(talking, Seat.FIRST))
        .map(action -> GAME.explain(action, view(talking)))
        .containsExactly("Bait?", "Coins?", "walk away");
  }

  @Test
  void theStoryIsToldAsItHappens() {
    assertThat(told("", "take hello")).containsExactly("* New quest: hello.");
    assertThat(told("take hello", "drop hello")).containsExactly("* Dropped: hello.");
    assertThat(told("take hello", "talk ana"))
        .containsExactly("* hello is ready for Ana.", "Ana: Well?");
    assertThat(told("talk ana", "1")).containsExactly("You: Bait?", "* You receive 2 squid.", "");
    assertThat(told("take hello, talk ana, bye", "finish"))
        .containsExactly("* Finished: hello.", "* You receive 50 coins.");
    assertThat(told(ABROAD, "talk ben")).startsWith("* You hand 1 letter to Ben.");
    assertThat(told("", "sail to Coral Crown")).containsExactly("You tie up at Coral Crown.");
    assertThat(told(RICH, "buy boat"))
        .containsExactly("You pay 60 coins. Your gear: Cane Pole, Worm, boat.");
    assertThat(told("", "bait 2")).containsExactly("Your gear: Cane Pole, Shrimp.");
  }

  @Test
  void catchesAreToldOneByOneOrSummedUp() {
    Catch junk = new Catch.Junk();
    Catch small = new Catch.Fish("sardine", Rarity.COMMON, 999, Mutation.NONE, 7, false);
    Catch large = new Catch.Fish("turbot", Rarity.RARE, 2_399, Mutation.SHINY, 90, false);
    Catch treasure = new Catch.Treasure("brass-compass");

    assertThat(
            List.of(
                new VoyageEvent.Fished(ImmutableList.of(junk), 4),
                new VoyageEvent.Fished(ImmutableList.of(small), 0),
                new VoyageEvent.Fished(ImmutableList.of(junk, junk), 0),
                new VoyageEvent.Fished(ImmutableList.of(large, small, treasure), 0)))
        .map(GAME::tell)
        .containsExactly(
            "You reel in junk. Bait cost 4.",
            "You land Sardine (common, 999 g) for 7 coins.",
            "2 casts bring 0 fish, worth 0 coins.",
            "3 casts bring 2 fish, worth 97 coins. The best: shiny Turbot (rare, 2.3 kg)."
                + " You haul up treasure: brass-compass.");
  }

  @Test
  void thePlayerRemarksOnWhatComesUpAndTheCastsAreTheClockOfTheCooldown() {
    VoyageGame game = new VoyageGame(barking(new Bites(999_999, 0), "junk"));
    Voyage voyage = START;
    List<Long> remarkedAt = new ArrayList<>();
    for (int i = 0; i < 7; i++) {
      var step = game.rules().step(voyage, Seat.FIRST, VoyageAction.of(Verb.CAST)).orThrow();
      voyage = step.state();
      if (Iterables.getLast(step.events()) instanceof VoyageEvent.Barked barked) {
        assertThat(game.tell(barked)).isIn("You: Oh.", "You: Ah.");
        remarkedAt.add(voyage.angler().casts());
      }
    }

    // A cast takes a second, and the cooldown three.
    assertThat(remarkedAt).containsExactly(1L, 4L, 7L);
  }

  @ParameterizedTest
  @CsvSource({"999999, treasure, FISH, ''", "0, common, FISH, ''", "0, sail, SAIL, coral-crown"})
  void treasureAFishAndALandfallEachHaveTheirRemark(
      int treasure, String trigger, Verb verb, String target) {
    VoyageRules rules = new VoyageRules(barking(new Bites(0, treasure), trigger));

    assertThat(rules.step(START, Seat.FIRST, new VoyageAction(verb, target)).orThrow().events())
        .last()
        .isInstanceOf(VoyageEvent.Barked.class);
  }

  @Test
  void aRodThatThePackLacksAndPricesBelowZeroAreFaults() {
    assertThatThrownBy(() -> GAME.start(new VoyageSetup(6), Rng.of(1)))
        .hasMessage("rod: must be from 1 to 5, but is 6.");
    assertThatThrownBy(() -> new VoyageSettings(ImmutableList.of(-1), OptionalInt.of(-1), 0, 0))
        .hasMessageContainingAll("rodPrices", "boatPrice", "spell", "castMillis");
  }

  @Test
  void aDisabledQuestIsNeitherNeededForTheWinNorCountsTowardsIt() {
    Quest haul = PACK.questing().quests().get(0);
    Quest disabled =
        new Quest(
            haul.id(),
            "",
            "ana",
            haul.island(),
            ImmutableList.of(),
            haul.objectives(),
            ImmutableList.of(),
            "",
            "",
            true);
    QuestPack story =
        Stories.rules(List.of(disabled, quest("hello", "", "talk to ana"))).quests().pack();
    VoyageRules rules =
        new VoyageRules(new VoyagePack.Builder().from(PACK).questing(story).build());

    assertThat(rules.turn(after("take hello, talk ana, bye, finish hello")))
        .isInstanceOf(Turn.Over.class);
    assertThat(rules.turn(after("take haul" + ", fish".repeat(40) + ", finish haul")))
        .isEqualTo(Turn.of(Seat.FIRST));
  }

  @Test
  void aPriceForARodThatThePackLacksSellsNothing() {
    VoyageSettings shop =
        new VoyageSettings(ImmutableList.of(0, 0, 0, 0, 0), OptionalInt.empty(), 1, 1);
    VoyageRules rules = new VoyageRules(new VoyagePack.Builder().from(PACK).voyage(shop).build());

    assertThat(List.of(4, 5))
        .map(rod -> rules.start(new VoyageSetup(rod), Rng.of(1)))
        .map(voyage -> code(rules.step(voyage, Seat.FIRST, new VoyageAction(Verb.BUY, "rod"))))
        .containsExactly("accepted", "voyage.not-for-sale");
  }

  private static VoyageEvent spellAmong(Bites bites) {
    VoyagePack pack =
        new VoyagePack.Builder()
            .from(PACK)
            .fishing(new FishingPack.Builder().from(Stories.WATERS).bites(bites).build())
            .build();
    return new VoyageRules(pack)
        .step(START, Seat.FIRST, VoyageAction.of(Verb.FISH))
        .orThrow()
        .events()
        .get(0);
  }

  /** Waters where every fish is common, and a hero with lines for one trigger. */
  private static VoyagePack barking(Bites bites, String trigger) {
    return new VoyagePack.Builder()
        .from(PACK)
        .fishing(
            new FishingPack.Builder()
                .from(Stories.WATERS)
                .bites(bites)
                .rarityLadder(List.of(new RarityRung(0, 0, 0, 0, 0, 0)))
                .pity(new Pity(false, 1))
                .build())
        .cues(
            new CuePack(
                ImmutableList.of(),
                ImmutableList.of(
                    new CuePack.Trigger(trigger, 3000, ImmutableList.of("Oh.", "Ah."))),
                0,
                1,
                ImmutableList.of(),
                ImmutableList.of()))
        .build();
  }
}
