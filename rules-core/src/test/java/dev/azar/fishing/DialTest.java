package dev.azar.fishing;

import static dev.azar.fishing.DialCommand.PRESS;
import static dev.azar.fishing.DialCommand.TICK;
import static dev.azar.fishing.Fishing.RULES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class DialTest {
  private static final DialRules DIAL_RULES = new DialRules();
  private static final Tug COMMON = new Tug(Scoring.TUG, 5, 3, 200);

  /** Passes of 1,500 ms, with the target from 650 to 850 ms into each. */
  private static final Difficulty EASY = new Difficulty(200, 40, 48, COMMON);

  @Test
  void aPressHitsWithinTheArcAndMissesOutsideIt() {
    assertThat(events(EASY, 649, 2150, 3850, 5351))
        .startsWith(
            new DialEvent.Missed(649, -101),
            new DialEvent.Hit(2150, -100),
            new DialEvent.Hit(3850, 100),
            new DialEvent.Missed(5351, 101));
  }

  @Test
  void theNeedleAndTheTargetTurnOppositeWaysAndMeetInTheMiddleOfEachPass() {
    assertThat(List.of(EASY.needleDegrees(300), EASY.targetDegrees(300)))
        .containsExactly(60.0, 168.0);
    assertThat(EASY.needleDegrees(EASY.middleMillis(7)))
        .isCloseTo(EASY.targetDegrees(EASY.middleMillis(7)), within(1e-9));
  }

  @Test
  void aPassWithNoPressIsAMissStampedWithItsEnd() {
    assertThat(DIAL_RULES.step(Dial.start(EASY, 10_000), TICK, Long.MAX_VALUE).orThrow().events())
        .containsExactly(
            new DialEvent.Slipped(11_500),
            new DialEvent.Slipped(13_000),
            new DialEvent.Slipped(14_500),
            new DialEvent.Ended(14_500, Landing.LOST));
  }

  @Test
  void aTugCountsTheDifferenceAndARaceEachSide() {
    Tug race = new Tug(Scoring.RACE, 5, 3, 200);

    assertThat(
            List.of(
                COMMON.landing(5, 2),
                COMMON.landing(7, 2),
                COMMON.landing(2, 4),
                COMMON.landing(2, 5),
                COMMON.landing(100, 100)))
        .containsExactly(Landing.OPEN, Landing.LANDED, Landing.OPEN, Landing.LOST, Landing.ESCAPED);
    assertThat(List.of(race.landing(5, 2), race.landing(4, 2), race.landing(4, 3)))
        .containsExactly(Landing.LANDED, Landing.OPEN, Landing.LOST);
  }

  @Test
  void theFishEscapesAfterTwoHundredPasses() {
    long[] everyOtherPass = IntStream.range(0, 100).mapToLong(i -> 750 + 3000L * i).toArray();

    assertThat(events(EASY, everyOtherPass))
        .endsWith(new DialEvent.Ended(300_000, Landing.ESCAPED));
  }

  @Test
  void pressesBackInTimeTwiceInAPassOrAfterTheEndAreRefused() {
    Dial dial = DIAL_RULES.step(Dial.start(EASY, 0), PRESS, 700).orThrow().state();

    assertThat(Stream.of(699, 1499, 60_000).map(at -> DIAL_RULES.step(dial, PRESS, at)))
        .extracting("code")
        .containsExactly("dial.back-in-time", "dial.already-scored", "dial.over");
  }

  @Property(seed = "1", tries = 200)
  void pressingFasterGainsNothing(
      @ForAll @Size(max = 80) List<@LongRange(max = 15_000) Long> presses) {
    long[] all = presses.stream().mapToLong(at -> at).sorted().toArray();
    long[] firstOfEachPass =
        IntStream.range(0, all.length)
            .filter(i -> i == 0 || all[i] / 1500 > all[i - 1] / 1500)
            .mapToLong(i -> all[i])
            .toArray();

    assertThat(events(EASY, all)).isEqualTo(events(EASY, firstOfEachPass));
  }

  @Test
  void mashingTheButtonLosesTheFish() {
    assertThat(events(EASY, LongStream.range(0, 500).map(i -> i * 20).toArray()))
        .endsWith(new DialEvent.Ended(3000, Landing.LOST));
  }

  @Property(seed = "1", tries = 200)
  void aBetterRodIsNeverHarderAndARarerOrHeavierFishNeverEasier(
      @ForAll @IntRange(min = 1, max = 4) int rod,
      @ForAll @IntRange(max = 4) int rank,
      @ForAll @IntRange(min = 1, max = 150_000) int grams,
      @ForAll @IntRange(min = 20, max = 300) int timing) {
    Hand hand = Hand.withTiming(timing);
    Rarity rarity = Rarity.ALL.get(rank);
    double landed = hand.outlook(RULES.difficulty(rod, rarity, grams)).landed();

    assertThat(hand.outlook(RULES.difficulty(rod + 1, rarity, grams)).landed())
        .isGreaterThan(landed - 1e-12);
    assertThat(hand.outlook(RULES.difficulty(rod, Rarity.ALL.get(rank + 1), grams)).landed())
        .isLessThan(landed + 1e-12);
    assertThat(hand.outlook(RULES.difficulty(rod, rarity, grams + 5000)).landed())
        .isLessThan(landed + 1e-12);
  }

  @Test
  void theChainMatchesAnIndependentModelAndTheClassicResults() {
    assertThat(COMMON.outlook(0.55).landed()).isCloseTo(0.56594, within(5e-6));
    assertThat(COMMON.outlook(0.55).passes()).isCloseTo(15.275, within(5e-4));
    // A fair gambler's ruin: 3 in 8, in 5 × 3 steps. A fair race: 5 or more heads in 7 tosses.
    assertThat(COMMON.outlook(0.5).landed()).isCloseTo(0.375, within(1e-6));
    assertThat(COMMON.outlook(0.5).passes()).isCloseTo(15, within(1e-4));
    assertThat(new Tug(Scoring.RACE, 5, 3, 200).outlook(0.5).landed()).isEqualTo(29 / 128.0);
    assertThat(new Tug(Scoring.TUG, 2, 2, 3).outlook(0.5)).isEqualTo(new Tug.Outlook(0.25, 2.5));
  }

  @Test
  void aHandsHitChanceIsThatOfTheNormalLaw() {
    // A press that rounds to within 100 ms is within 100.5: 1.5 and 0.5 standard deviations.
    assertThat(Hand.withTiming(67).hitChance(EASY)).isCloseTo(0.866385597, within(1e-9));
    assertThat(Hand.withTiming(201).hitChance(EASY)).isCloseTo(0.382924923, within(1e-9));
    assertThat(Hand.withTiming(0).hitChance(EASY)).isEqualTo(1);
  }

  @Test
  void raritySetsTheDialWeightAddsSpeedAndTheRodWidensTheArc() {
    // Half of heavyGrams adds half of 60, and the third rod makes 44 degrees 120% as wide.
    assertThat(RULES.difficulty(3, Rarity.RARE, 50_000))
        .isEqualTo(new Difficulty(200, 100, 52, new Tug(Scoring.TUG, 6, 3, 200)));
    assertThat(RULES.difficulty(1, Rarity.MYTHIC, 400_000).targetSpeed()).isEqualTo(190);
  }

  @Test
  void aTugRewardsSkillMoreThanARaceDoes() {
    Tug race = new Tug(Scoring.RACE, 5, 3, 200);

    // The gambler's ruin gives 0.0964 and 0.9224; five or more of seven gives 0.0963 and 0.6471.
    assertThat(COMMON.outlook(0.7).landed() - COMMON.outlook(0.4).landed())
        .isCloseTo(0.826, within(0.001));
    assertThat(race.outlook(0.7).landed() - race.outlook(0.4).landed())
        .isCloseTo(0.551, within(0.001));
  }

  @Test
  void aFlawlessHandPressesInTheMiddleOfEachPassFromWhenTheDialStarts() {
    List<Long> presses = new ArrayList<>();

    Dial end = Hand.hitting(1).fight(Dial.start(EASY, 10_000), Rng.of(1), presses::add);

    assertThat(presses).containsExactly(10_750L, 12_250L, 13_750L, 15_250L, 16_750L);
    assertThat(end).isEqualTo(new Dial(EASY, 10_000, 16_750, 5, 0));
    assertThat(Hand.hitting(0).fight(Dial.start(EASY, 0), Rng.of(1), at -> {}).landing())
        .isEqualTo(Landing.LOST);
  }

  @Test
  void theDialWakesAtTheEndOfThePassToScoreAndNotOnceItIsOver() {
    Dial pressed = DIAL_RULES.step(Dial.start(EASY, 100), PRESS, 850).orThrow().state();

    assertThat(DIAL_RULES.nextWake(Dial.start(EASY, 100))).hasValue(1600);
    assertThat(DIAL_RULES.nextWake(pressed)).hasValue(3100);
    assertThat(DIAL_RULES.nextWake(DIAL_RULES.step(pressed, TICK, 60_000).orThrow().state()))
        .isEmpty();
  }

  @Test
  void eachEventIsToldInASentence() {
    assertThat(
            Stream.of(
                    new DialEvent.Hit(0, 0),
                    new DialEvent.Hit(0, -20),
                    new DialEvent.Missed(0, 140),
                    new DialEvent.Slipped(0),
                    new DialEvent.Ended(0, Landing.LANDED),
                    new DialEvent.Ended(0, Landing.ESCAPED))
                .map(new DialWorld()::tell))
        .containsExactly(
            "A hit, dead on.",
            "A hit, 20 ms early.",
            "A miss, 140 ms late.",
            "A pass goes by with no press: a miss.",
            "The fish is landed.",
            "The fish has escaped.");
  }

  @Test
  void aDialCannotBeBuiltWrong() {
    assertThatThrownBy(() -> Dial.start(EASY, -1)).hasMessageContaining("0 ms or later");
    assertThatThrownBy(() -> new Dial(EASY, 0, 0, 0, -1)).hasMessageContaining("negative");
    assertThatThrownBy(() -> new Difficulty(0, 0, 48, COMMON))
        .hasMessageStartingWith("needleSpeed");
    assertThatThrownBy(() -> new Tug(Scoring.TUG, 0, 3, 200)).hasMessageStartingWith("win");
    assertThatThrownBy(() -> COMMON.outlook(1.5)).hasMessageContaining("from 0 to 1");
    assertThatThrownBy(() -> Hand.withTiming(-1)).hasMessageStartingWith("timing");
  }

  /** The events of these presses, and of waiting for the end. */
  private static List<DialEvent> events(Difficulty difficulty, long... presses) {
    List<DialEvent> events = new ArrayList<>();
    Dial dial = Dial.start(difficulty, 0);
    for (long at : presses) {
      if (DIAL_RULES.step(dial, PRESS, at) instanceof Step.Accepted<Dial, DialEvent> accepted) {
        events.addAll(accepted.events());
        dial = accepted.state();
      }
    }
    events.addAll(DIAL_RULES.step(dial, TICK, 1_000_000).orThrow().events());
    return events;
  }
}
