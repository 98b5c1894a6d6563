package dev.azar.coliseum;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** At level 15 a creature's size is 25, so each has 100 HP, and power 60 takes 20. */
class FightRulesTest {
  private static final FightSettings SETTINGS =
      new FightSettings.Builder()
          .maxLevel(100)
          .levelOffset(10)
          .hpDivisor(25)
          .damageDivisor(75)
          .lowestRoll(100)
          .strongPercent(150)
          .weakPercent(60)
          .addLearnLevels(1, 1, 1, 1, 1, 20)
          .knownMoves(5)
          .poisonPercent(12)
          .wakePercent(40)
          .paralysisPercent(25)
          .paralysedSpeedPercent(50)
          .lastResortPower(30)
          .lastResortCostPercent(25)
          .lastResortFromTurn(60)
          .build();
  private static final ColiseumPack PACK =
      new ColiseumPack.Builder()
          .fight(SETTINGS)
          .addTypes(
              new CreatureType("plain", ImmutableList.of(), ImmutableList.of()),
              new CreatureType("fire", ImmutableList.of("wood"), ImmutableList.of("fire")),
              new CreatureType("wood", ImmutableList.of(), ImmutableList.of()))
          .addMoves(
              new CreatureMove("Hit", "plain", 60, 100, 2, Optional.empty(), 100),
              new CreatureMove("Burn", "fire", 60, 100, 9, Optional.empty(), 100),
              new CreatureMove("Lunge", "plain", 60, 70, 9, Optional.empty(), 100),
              new CreatureMove("Venom", "plain", 0, 100, 9, Optional.of(Ailment.POISON), 100),
              new CreatureMove("Sting", "plain", 3, 100, 9, Optional.of(Ailment.SLEEP), 30),
              new CreatureMove("Late", "plain", 60, 100, 9, Optional.empty(), 100))
          .addSpecies(
              species("Hare", "fire", 50, 50, 90),
              species("Snail", "wood", 50, 50, 50),
              species("Ox", "plain", 100, 25, 10))
          .build();
  private static final FightGame GAME = new FightGame(PACK);
  private static final FightRules RULES = GAME.rules();
  private static final Creature HARE = creature("Hare");
  private static final Creature SNAIL = creature("Snail");
  private static final FightAction HIT = new FightAction.Use("Hit");
  private static final FightAction LAST_RESORT = new FightAction.LastResort();

  private static CreatureSpecies species(
      String name, String type, int attack, int defence, int speed) {
    return new CreatureSpecies(
        name,
        type,
        100,
        attack,
        defence,
        speed,
        ImmutableList.of("Hit", "Burn", "Lunge", "Venom", "Sting", "Late"));
  }

  private static Creature creature(String species) {
    ImmutableList<Creature.Known> moves =
        PACK.moves().stream()
            .limit(5)
            .map(move -> new Creature.Known(move.name(), move.pp()))
            .collect(toImmutableList());
    return new Creature(species, 15, 100, 100, Optional.empty(), moves, Optional.empty());
  }

  private static Creature hare(int hp, int maxHp, List<Creature.Known> moves) {
    return new Creature(
        "Hare", 15, hp, maxHp, Optional.empty(), ImmutableList.copyOf(moves), Optional.empty());
  }

  private static FightAction greedy(Fight fight) {
    return GAME.bots()
        .get("greedy")
        .choose(RULES.view(fight, Seat.FIRST), RULES.legal(fight, Seat.FIRST), Rng.of(1));
  }

  private static Fight fight(List<Creature> first, List<Creature> second, long seed) {
    return RULES.start(
        new FightSetup(ImmutableList.copyOf(first), ImmutableList.copyOf(second)), Rng.of(seed));
  }

  private static Fight duel(Creature first, Creature second) {
    return fight(List.of(first), List.of(second), 1);
  }

  private static Step.Accepted<Fight, FightEvent> turn(
      Fight fight, FightAction first, FightAction second) {
    return RULES
        .step(RULES.step(fight, Seat.FIRST, first).orThrow().state(), Seat.SECOND, second)
        .orThrow();
  }

  private static String refusal(Fight fight, FightAction action) {
    return ((Step.Refused<Fight, FightEvent>) RULES.step(fight, Seat.FIRST, action)).code();
  }

  /** In how many of 4,000 first turns the test holds. 3.3 standard deviations is at most 105. */
  private static long count(
      Creature first, String move, Creature second, Predicate<List<FightEvent>> test) {
    return LongStream.range(0, 4000)
        .filter(
            seed ->
                test.test(
                    turn(
                            fight(List.of(first), List.of(second), seed),
                            new FightAction.Use(move),
                            HIT)
                        .events()))
        .count();
  }

  @Test
  void theFasterMovesFirstAndTheChartScalesTheDamage() {
    assertThat(
            turn(duel(SNAIL, HARE), new FightAction.Use("Burn"), new FightAction.Use("Burn"))
                .events())
        .containsExactly(
            new FightEvent.Chose(Seat.SECOND),
            new FightEvent.Used(Seat.SECOND, "Hare", "Burn"),
            new FightEvent.Hurt(Seat.FIRST, "Snail", FightEvent.Harm.STRONG_HIT, 30),
            new FightEvent.Used(Seat.FIRST, "Snail", "Burn"),
            new FightEvent.Hurt(Seat.SECOND, "Hare", FightEvent.Harm.WEAK_HIT, 12));
  }

  @Test
  void damageFollowsAttackDefenceAndLevel() {
    Fight after = turn(duel(creature("Ox"), RULES.bestiary().fresh(HARE, 20)), HIT, HIT).state();

    assertThat(after.first().fighter().hp()).isEqualTo(100 - 48);
    assertThat(after.second().fighter().hp()).isEqualTo(120 - 40);
  }

  @Test
  void theRollTakesOffUpToItsShare() {
    FightRules rolling =
        new FightRules(
            new ColiseumPack.Builder()
                .from(PACK)
                .fight(new FightSettings.Builder().from(SETTINGS).lowestRoll(85).build())
                .build());

    assertThat(
            LongStream.range(0, 300)
                .mapToObj(
                    seed ->
                        RULES
                            .step(fight(List.of(HARE), List.of(SNAIL), seed), Seat.FIRST, HIT)
                            .orThrow()
                            .state())
                .map(
                    half ->
                        rolling
                            .step(half, Seat.SECOND, HIT)
                            .orThrow()
                            .state()
                            .second()
                            .fighter()
                            .hp()))
        .containsOnly(80, 81, 82, 83);
  }

  @Test
  void aSwitchGoesBeforeAFasterMove() {
    Fight after =
        turn(
                fight(List.of(SNAIL, creature("Ox")), List.of(HARE), 1),
                new FightAction.Switch(1),
                HIT)
            .state();

    assertThat(after.first().team()).extracting(Creature::hp).containsExactly(100, 60);
  }

  @Test
  void aFaintedCreatureDoesNotMoveAndIsReplacedWithoutATurn() {
    Fight after = turn(fight(List.of(SNAIL.withHp(20), HARE), List.of(HARE), 1), HIT, HIT).state();

    assertThat(after.second().fighter().hp()).isEqualTo(100);
    assertThat(RULES.turn(after)).isEqualTo(Turn.of(Seat.FIRST));
    assertThat(refusal(after, HIT)).isEqualTo("coliseum.must-replace");
    assertThat(refusal(after, new FightAction.Switch(0))).isEqualTo("coliseum.cannot-switch");
    assertThat(RULES.step(after, Seat.FIRST, new FightAction.Switch(1)).orThrow().state().turn())
        .isEqualTo(2);
  }

  @Test
  void aMoveRunsOutOfPpAndTheLastResortWaitsUntilAllHave() {
    Fight spent = turn(turn(duel(HARE, SNAIL), HIT, HIT).state(), HIT, HIT).state();
    Creature empty =
        new Creature(
            "Hare",
            15,
            100,
            100,
            Optional.of(Ailment.SLEEP),
            ImmutableList.of(new Creature.Known("Hit", 0)),
            Optional.empty());
    Fight resorted = turn(duel(empty, SNAIL), LAST_RESORT, HIT).state();

    assertThat(refusal(spent, HIT)).isEqualTo("coliseum.no-such-move");
    assertThat(refusal(spent, LAST_RESORT)).isEqualTo("coliseum.has-moves");
    assertThat(resorted.first().fighter().hp()).isEqualTo(100 - 25 - 20);
    assertThat(resorted.second().fighter().hp()).isEqualTo(90);
  }

  @Test
  void evenTwoSeatsThatOnlySwitchComeToAnEnd() {
    Bot<FightView, FightAction> shirker = (view, legal, rng) -> Iterables.getLast(legal);
    Fight start = fight(List.of(HARE, SNAIL), List.of(HARE, SNAIL), 1);
    Fight late =
        Playout.run(
            RULES, start, Rng.of(1), List.of(shirker, shirker), 2 * 59, Playout.unwatched());

    assertThat(late.first().team()).containsExactly(HARE, SNAIL);
    assertThat(refusal(late, new FightAction.Switch(0))).isEqualTo("coliseum.last-resort-only");
    assertThat(
            RULES.turn(
                Playout.run(
                    RULES, late, Rng.of(1), List.of(shirker, shirker), 30, Playout.unwatched())))
        .isInstanceOf(Turn.Over.class);
  }

  @Test
  void aLastResortThatFellsBothIsADraw() {
    Creature empty =
        new Creature("Hare", 15, 25, 100, Optional.empty(), ImmutableList.of(), Optional.empty());

    assertThat(RULES.turn(turn(duel(empty, SNAIL.withHp(10)), LAST_RESORT, HIT).state()))
        .isEqualTo(new Turn.Over(Outcome.noWinner("double-knockout")));
  }

  @Test
  void poisonBitesAtTheEndOfATurnButNotOnceTheFightIsWon() {
    Creature dying = HARE.withHp(1).withAilment(Optional.of(Ailment.POISON));

    assertThat(
            turn(duel(HARE, SNAIL), new FightAction.Use("Venom"), HIT)
                .state()
                .second()
                .fighter()
                .hp())
        .isEqualTo(88);
    assertThat(RULES.turn(turn(duel(dying, SNAIL.withHp(1)), HIT, HIT).state()))
        .isEqualTo(new Turn.Over(Outcome.win(Seat.FIRST, "knockout")));
  }

  @Test
  void chancesAreThoseOfThePack() {
    FightEvent firstHits = new FightEvent.Used(Seat.FIRST, "Hare", "Hit");
    Creature paralysed = HARE.withAilment(Optional.of(Ailment.PARALYSIS));

    assertThat(
            count(
                HARE,
                "Lunge",
                SNAIL,
                events -> events.contains(new FightEvent.Missed(Seat.FIRST, "Hare"))))
        .isBetween(1104L, 1296L);
    assertThat(
            count(
                HARE,
                "Sting",
                SNAIL,
                events ->
                    events.contains(new FightEvent.Afflicted(Seat.SECOND, "Snail", Ailment.SLEEP))))
        .isBetween(1104L, 1296L);
    assertThat(
            count(
                HARE.withAilment(Optional.of(Ailment.SLEEP)),
                "Hit",
                SNAIL,
                events -> events.contains(firstHits)))
        .isBetween(1498L, 1702L);
    assertThat(count(paralysed, "Hit", SNAIL, events -> events.contains(firstHits)))
        .isBetween(2910L, 3090L);
    assertThat(count(HARE, "Hit", HARE, events -> events.get(1).equals(firstHits)))
        .isBetween(1895L, 2105L);
    assertThat(count(paralysed, "Hit", SNAIL, events -> events.get(1).equals(firstHits)))
        .as("slowed below a snail")
        .isZero();
  }

  @Test
  void theRivalsChoiceAndBenchAreSecret() {
    Fight one =
        RULES
            .step(fight(List.of(HARE), List.of(SNAIL, HARE), 1), Seat.SECOND, HIT)
            .orThrow()
            .state();
    Fight other =
        RULES
            .step(
                fight(List.of(HARE), List.of(SNAIL, SNAIL), 2),
                Seat.SECOND,
                new FightAction.Switch(1))
            .orThrow()
            .state();

    assertThat(RULES.view(one, Seat.FIRST)).isEqualTo(RULES.view(other, Seat.FIRST));
  }

  @Test
  void aWildCreatureKnowsTheLatestMovesOfItsLevel() {
    assertThat(RULES.bestiary().wild(19, Rng.of(1)).moves())
        .extracting(Creature.Known::name)
        .containsExactly("Hit", "Burn", "Lunge", "Venom", "Sting");
    assertThat(RULES.bestiary().wild(20, Rng.of(1)).moves())
        .extracting(Creature.Known::name)
        .containsExactly("Burn", "Lunge", "Venom", "Sting", "Late");
  }

  @Test
  void rescalingTakesTheHealthyToTheMeanOfTheMeansWithTheirShareOfHpAndAllTheirPp() {
    Bestiary bestiary = RULES.bestiary();
    Creature tired = HARE.afterUsing("Hit").withHp(50);
    Creature fainted = bestiary.fresh(SNAIL, 90).withHp(0);
    Creature spent = bestiary.fresh(SNAIL, 90).withHp(1);

    // The means are 15 and 34, so the level is 24.5, which rounds to 25: 140 HP.
    FightSetup setup =
        FightSetup.rescaled(
            List.of(fainted, tired),
            List.of(spent, bestiary.fresh(HARE, 6), bestiary.fresh(HARE, 6)),
            bestiary);

    assertThat(setup.first())
        .containsExactly(
            new Creature("Hare", 25, 70, 140, Optional.empty(), HARE.moves(), Optional.empty()));
    assertThat(setup.second()).extracting(Creature::hp).containsExactly(1, 140, 140);
  }

  @Test
  void aTurnTellsOfTheSwitchThePoisonAndTheFallWithTheHpThatWasReallyLost() {
    Creature poisoned = SNAIL.withHp(25).withAilment(Optional.of(Ailment.POISON));

    assertThat(
            turn(fight(List.of(HARE, poisoned), List.of(HARE), 1), new FightAction.Switch(1), HIT)
                .events())
        .containsExactly(
            new FightEvent.Chose(Seat.SECOND),
            new FightEvent.SentOut(Seat.FIRST, "Snail"),
            new FightEvent.Used(Seat.SECOND, "Hare", "Hit"),
            new FightEvent.Hurt(Seat.FIRST, "Snail", FightEvent.Harm.HIT, 20),
            new FightEvent.Hurt(Seat.FIRST, "Snail", FightEvent.Harm.POISON, 5),
            new FightEvent.Fainted(Seat.FIRST, "Snail"));
  }

  @Test
  void aSleeperIsEitherStoppedOrWakesForGoodAndMoves() {
    Creature asleep = HARE.withAilment(Optional.of(Ailment.SLEEP));

    assertThat(
            LongStream.range(0, 20)
                .mapToObj(seed -> turn(fight(List.of(asleep), List.of(SNAIL), seed), HIT, HIT))
                .map(
                    step ->
                        List.of(step.events().get(1), step.state().first().fighter().ailment())))
        .containsOnly(
            List.of(new FightEvent.Woke(Seat.FIRST, "Hare"), Optional.empty()),
            List.of(
                new FightEvent.Stopped(Seat.FIRST, "Hare", Ailment.SLEEP),
                Optional.of(Ailment.SLEEP)));
  }

  @Test
  void aMoveOfNoPowerDoesNoDamageAndReplacesNoAilment() {
    Creature paralysed = SNAIL.withAilment(Optional.of(Ailment.PARALYSIS));

    Creature struck =
        turn(duel(HARE, paralysed), new FightAction.Use("Venom"), HIT).state().second().fighter();

    assertThat(struck.hp()).isEqualTo(100);
    assertThat(struck.ailment()).contains(Ailment.PARALYSIS);
  }

  @Test
  void aSeatChoosesOnceATurnAndNoThirdSeatActsOrLooksOn() {
    Fight start = duel(HARE, SNAIL);
    Fight half = RULES.step(start, Seat.FIRST, HIT).orThrow().state();

    assertThat(RULES.turn(start)).isEqualTo(new Turn.ToAct(Seat.upTo(2)));
    assertThat(RULES.turn(half)).isEqualTo(Turn.of(Seat.SECOND));
    assertThat(refusal(half, HIT)).isEqualTo("match.not-your-turn");
    assertThat(RULES.legal(start, new Seat(2))).isEmpty();
    assertThatIllegalArgumentException().isThrownBy(() -> RULES.view(start, new Seat(2)));
  }

  @Test
  void aFightCannotStartWithAnEmptyTeamAFaintedCreatureOrAnImpossibleOne() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> fight(List.of(HARE), List.of(), 1))
        .withMessageContaining("each side");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> duel(HARE.withHp(0), SNAIL))
        .withMessageContaining("fainted");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> duel(HARE, creature("Hair")))
        .withMessageContaining("Did you mean \"Hare\"?");
  }

  @Test
  void theBestiaryHoldsACreatureToItsLevelsItsHpAndItsMoves() {
    Bestiary bestiary = RULES.bestiary();
    Creature.Known hit = new Creature.Known("Hit", 2);
    Creature sixMoves =
        hare(
            100,
            100,
            ImmutableList.<Creature.Known>builder()
                .addAll(HARE.moves())
                .add(new Creature.Known("Late", 1))
                .build());

    assertThat(List.of(HARE, HARE.withHp(0), bestiary.fresh(HARE, 1), bestiary.fresh(HARE, 100)))
        .allMatch(sound -> bestiary.fault(sound).isEmpty() && bestiary.knows(sound));
    assertThat(
            List.of(
                bestiary.fresh(HARE, 0),
                bestiary.fresh(HARE, 101),
                hare(101, 100, List.of(hit)),
                hare(-1, 100, List.of(hit)),
                hare(99, 99, List.of(hit)),
                hare(100, 100, List.of(hit, hit)),
                hare(100, 100, List.of(new Creature.Known("Hit", 3))),
                hare(100, 100, List.of(new Creature.Known("Hit", -1))),
                sixMoves))
        .allMatch(unsound -> bestiary.fault(unsound).isPresent());
    assertThat(List.of(sixMoves, hare(100, 100, List.of(new Creature.Known("Gone", 1)))))
        .allMatch(lost -> !bestiary.knows(lost) && bestiary.fault(lost).isPresent());
  }

  @Test
  void rescalingKeepsAnAilmentAndRoundsHpToTheNearest() {
    Creature sick = HARE.withHp(34).withAilment(Optional.of(Ailment.POISON));

    // At level 25 the most is 140 HP, of which 34% is 47.6 and 31% is 43.4.
    FightSetup setup =
        FightSetup.rescaled(
            List.of(sick, HARE.withHp(31)),
            List.of(RULES.bestiary().fresh(SNAIL, 35)),
            RULES.bestiary());

    assertThat(setup.first()).extracting(Creature::hp).containsExactly(48, 43);
    assertThat(setup.first().get(0).ailment()).contains(Ailment.POISON);
  }

  @Test
  void anActionIsReadInAnyCaseAndSpacingAndAMoveByItsNameAlone() {
    FightView view = RULES.view(duel(HARE, SNAIL), Seat.FIRST);

    assertThat(
            Stream.of("HIT", "use  hit", "Switch 2", "last resort")
                .map(typed -> GAME.read(typed, view).orElseThrow()))
        .containsExactly(HIT, HIT, new FightAction.Switch(1), LAST_RESORT);
    assertThat(GAME.read("use Late", view)).isEmpty();
    assertThat(Stream.of(HIT, new FightAction.Switch(1), LAST_RESORT).map(GAME::write))
        .containsExactly("use Hit", "switch 2", "last-resort");
  }

  /** Limbo's replays digest these sentences, so a change of wording would break them. */
  @Test
  void eachEventKeepsItsSentence() {
    Seat seat = Seat.SECOND;

    assertThat(
            Stream.of(
                    new FightEvent.SentOut(seat, "Ox"),
                    new FightEvent.Used(seat, "Ox", "Hit"),
                    new FightEvent.Resorted(seat, "Ox"),
                    new FightEvent.Missed(seat, "Ox"),
                    new FightEvent.Stopped(seat, "Ox", Ailment.SLEEP),
                    new FightEvent.Stopped(seat, "Ox", Ailment.PARALYSIS),
                    new FightEvent.Woke(seat, "Ox"),
                    new FightEvent.Hurt(seat, "Ox", FightEvent.Harm.HIT, 1),
                    new FightEvent.Hurt(seat, "Ox", FightEvent.Harm.STRONG_HIT, 2),
                    new FightEvent.Hurt(seat, "Ox", FightEvent.Harm.WEAK_HIT, 3),
                    new FightEvent.Hurt(seat, "Ox", FightEvent.Harm.POISON, 4),
                    new FightEvent.Hurt(seat, "Ox", FightEvent.Harm.RECOIL, 5),
                    new FightEvent.Afflicted(seat, "Ox", Ailment.POISON),
                    new FightEvent.Fainted(seat, "Ox"))
                .map(GAME::tell))
        .containsExactlyElementsOf(
            Lists.transform(
                List.of(
                    "comes out.",
                    "uses Hit.",
                    "uses its last resort.",
                    "misses.",
                    "is asleep and cannot move.",
                    "is paralysed and cannot move.",
                    "wakes.",
                    "loses 1 HP.",
                    "loses 2 HP to a strong hit.",
                    "loses 3 HP to a weak hit.",
                    "loses 4 HP to poison.",
                    "loses 5 HP to the effort.",
                    "is poisoned.",
                    "faints."),
                rest -> "Seat 1's Ox " + rest));
    assertThat(GAME.tell(new FightEvent.Chose(seat))).isEmpty();
  }

  @Test
  void aViewIsDrawnWithBothGaugesAndEachActionIsExplained() {
    Creature sick = SNAIL.withHp(1).withAilment(Optional.of(Ailment.POISON));
    FightView view =
        RULES.view(fight(List.of(HARE.withHp(50), sick), List.of(sick), 1), Seat.FIRST);

    assertThat(GAME.draw(view).lines())
        .containsExactly(
            "Turn 1",
            "Rival [#...................] Snail, level 15, 1/100 HP, poisoned, 1 standing",
            "You   [##########..........] Hare, level 15, 50/100 HP, 2 standing");
    assertThat(
            Stream.of(new FightAction.Use("Sting"), new FightAction.Switch(1), LAST_RESORT)
                .map(action -> GAME.explain(action, view)))
        .containsExactly(
            "plain, power 3, hits 100%, 9 PP, sleep 30%",
            "Snail, 1/100 HP, poisoned", "never fails, and hurts its user");
  }

  @Test
  void theGreedyBotUsesTheMoveWithTheMostToExpectAndSendsOutWhoHasOne() {
    Creature spent =
        hare(100, 100, List.of(new Creature.Known("Burn", 0), new Creature.Known("Hit", 1)));
    Fight fallen =
        turn(fight(List.of(SNAIL.withHp(1), spent, HARE), List.of(HARE, SNAIL), 1), HIT, HIT)
            .state();
    Fight againstWood =
        turn(fight(List.of(creature("Ox").withHp(1), spent, HARE), List.of(SNAIL), 1), HIT, HIT)
            .state();

    assertThat(
            Stream.of(
                    duel(HARE, SNAIL),
                    fight(List.of(HARE, SNAIL), List.of(HARE), 1),
                    fallen,
                    againstWood)
                .map(FightRulesTest::greedy))
        .containsExactly(
            new FightAction.Use("Burn"), HIT, new FightAction.Switch(1), new FightAction.Switch(2));
  }

  @Test
  void poisonBitesBothTheFasterFirst() {
    FightAction venom = new FightAction.Use("Venom");

    assertThat(turn(duel(SNAIL, HARE), venom, venom).events())
        .endsWith(
            new FightEvent.Hurt(Seat.SECOND, "Hare", FightEvent.Harm.POISON, 12),
            new FightEvent.Hurt(Seat.FIRST, "Snail", FightEvent.Harm.POISON, 12));
  }

  @Test
  void speedGrowsWithTheLevel() {
    // 50 × (36 + 10) = 2,300 against 90 × (15 + 10) = 2,250.
    assertThat(turn(duel(HARE, RULES.bestiary().fresh(SNAIL, 36)), HIT, HIT).events().get(1))
        .isEqualTo(new FightEvent.Used(Seat.SECOND, "Snail", "Hit"));
  }

  @Test
  void atAChanceOfZeroNoSleeperWakesAndParalysisStopsNothing() {
    FightSettings never =
        new FightSettings.Builder().from(SETTINGS).wakePercent(0).paralysisPercent(0).build();
    FightRules rules = new FightRules(new ColiseumPack.Builder().from(PACK).fight(never).build());
    List<Creature> asleep = List.of(HARE.withAilment(Optional.of(Ailment.SLEEP)));
    List<Creature> paralysed = List.of(SNAIL.withAilment(Optional.of(Ailment.PARALYSIS)));

    for (int seed = 0; seed < 700; seed++) {
      Fight half = rules.step(fight(asleep, paralysed, seed), Seat.FIRST, HIT).orThrow().state();
      Fight after = rules.step(half, Seat.SECOND, HIT).orThrow().state();
      assertThat(List.of(after.first().fighter().hp(), after.second().fighter().hp()))
          .containsExactly(80, 100);
    }
  }

  @Test
  void whoHasLostTheLastCreatureIsNotAskedForAnother() {
    Fight firstLost = turn(duel(SNAIL.withHp(1), HARE), HIT, HIT).state();
    Fight secondLost = turn(duel(HARE, SNAIL.withHp(1)), HIT, HIT).state();

    assertThat(refusal(firstLost, HIT)).isEqualTo("match.over");
    assertThat(RULES.step(secondLost, Seat.SECOND, HIT))
        .isEqualTo(Step.refused("match.over", "The match is over."));
  }

  @Test
  void aCornerNeedsItsFighterAndAMeanLevelACreature() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Corner(ImmutableList.of(HARE), 1, Optional.empty()));
    assertThatIllegalArgumentException().isThrownBy(() -> MeanLevel.of(List.of()));
  }
}
