package dev.azar.cue;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.azar.cue.CuePack.Doing;
import dev.azar.cue.CuePack.Held;
import dev.azar.cue.CuePack.Menu;
import dev.azar.cue.CuePack.Trigger;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CuesTest {
  private static final CuePack PACK = pack(3);
  private final Activities activities = new Activities(PACK);
  private final BarkDirector director = new BarkDirector(PACK);
  private final Menus menus = new Menus(PACK);

  private static CuePack pack(int lines) {
    return new CuePack(
        ImmutableList.of(
            new Doing("casting", "rod", 1, ImmutableSet.of(), ImmutableList.of()),
            new Doing(
                "reeling", "rod", 5, ImmutableSet.of(Held.PROMPTS), ImmutableList.of("casting")),
            new Doing(
                "cutscene",
                "story",
                9,
                ImmutableSet.of(Held.MENUS, Held.BARKS),
                ImmutableList.of())),
        ImmutableList.of(
            new Trigger(
                "junk",
                10_000,
                IntStream.range(0, lines).mapToObj(i -> "line " + i).collect(toImmutableList())),
            new Trigger("rare", 0, ImmutableList.of("Oh!", "Ah!"))),
        500,
        100,
        ImmutableList.of(
            new Menu("journal", Optional.of("screen")), new Menu("shop", Optional.of("screen")),
            new Menu("hud", Optional.empty()), new Menu("confirm", Optional.empty())),
        ImmutableList.of());
  }

  private Activity doing(String... ids) {
    Activity activity = Activity.IDLE;
    for (String id : ids) {
      activity = activities.enter(activity, id, 100).orThrow().state();
    }
    return activity;
  }

  private static String code(Step<?, ?> step) {
    return step instanceof Step.Refused<?, ?> refused ? refused.code() : "accepted";
  }

  @Test
  void theEffectiveStateIsTheHighestButEveryStateHoldsWhatItHolds() {
    Activity both = doing("cutscene", "casting", "reeling");

    assertThat(activities.effective(Activity.IDLE)).isEmpty();
    assertThat(activities.effective(both)).contains("cutscene");
    assertThat(activities.holds(both, Held.PROMPTS)).isTrue();
    assertThat(activities.effective(activities.rest(both, "story", 200))).contains("reeling");
  }

  @Test
  void aStateFollowsOnlyThoseItNames() {
    assertThat(code(activities.enter(Activity.IDLE, "reeling", 0))).isEqualTo("cue.out-of-order");
    assertThat(code(activities.enter(Activity.IDLE, "flying", 0)))
        .isEqualTo("cue.no-such-activity");
  }

  @Test
  void aCutsceneAnnouncedTwiceLeavesNoLockBehind() {
    Activity after = activities.rest(doing("cutscene", "cutscene"), "story", 200);

    assertThat(activities.holds(after, Held.MENUS)).isFalse();
    assertThat(activities.rest(after, "story", 900)).isEqualTo(after);
  }

  @Property(seed = "1", tries = 200)
  void noLineRepeatsUntilItsDeckIsSpentNorAcrossAReshuffle(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 6) int size) {
    BarkDirector dealer = new BarkDirector(pack(size));
    Barks barks = Barks.start(Rng.of(seed));
    List<String> said = new ArrayList<>();
    for (int i = 0; i < size * 8; i++) {
      barks = dealer.trigger(barks, "junk", Activity.IDLE, i * 10_000L).orThrow().state();
      said.add(barks.last().orElseThrow().line());
    }

    assertThat(Lists.partition(said, size))
        .allSatisfy(round -> assertThat(round).doesNotHaveDuplicates());
    assertThat(IntStream.range(1, said.size())).noneMatch(i -> said.get(i).equals(said.get(i - 1)));
  }

  @Test
  void aTriggerCoolsDownAndNoBarkTreadsOnAnother() {
    // Six letters at 100 ms end at 600, and the gap is 500.
    Barks barks =
        director.trigger(Barks.start(Rng.of(1)), "junk", Activity.IDLE, 0).orThrow().state();

    assertThat(code(director.trigger(barks, "rare", Activity.IDLE, 1099)))
        .isEqualTo("cue.too-soon");
    assertThat(code(director.trigger(barks, "rare", Activity.IDLE, 1100))).isEqualTo("accepted");
    assertThat(code(director.trigger(barks, "junk", Activity.IDLE, 9999)))
        .isEqualTo("cue.cooldown");
    assertThat(code(director.trigger(barks, "junk", Activity.IDLE, 10_000))).isEqualTo("accepted");
  }

  @Test
  void aCutsceneCutsABarkForGoodWithoutTheDirectorBeingTold() {
    Barks barks =
        director.trigger(Barks.start(Rng.of(1)), "junk", Activity.IDLE, 0).orThrow().state();
    Activity cutscene = doing("cutscene");

    assertThat(director.speaking(barks, doing("casting"), 599)).isPresent();
    assertThat(director.speaking(barks, doing("casting"), 600)).isEmpty();
    assertThat(director.speaking(barks, cutscene, 150)).isEmpty();
    assertThat(director.speaking(barks, activities.rest(cutscene, "story", 200), 300)).isEmpty();
    assertThat(code(director.trigger(barks, "rare", cutscene, 5000))).isEqualTo("cue.silenced");
  }

  @Test
  void aDeckOfOneLineIsAFault() {
    assertThatThrownBy(() -> pack(1)).hasMessageContaining("needs two lines");
  }

  @Test
  void aMenuClosesItsGroupsOtherMenuAndAllAboveIt() {
    var step =
        menus.push(ImmutableList.of("hud", "shop", "confirm"), "journal", Activity.IDLE).orThrow();

    assertThat(step.state()).containsExactly("hud", "journal");
    assertThat(step.events()).containsExactly("confirm", "shop");
    assertThat(menus.push(step.state(), "confirm", Activity.IDLE).orThrow().state())
        .containsExactly("hud", "journal", "confirm");
    assertThat(menus.push(step.state(), "journal", Activity.IDLE).orThrow().state())
        .isEqualTo(step.state());
    assertThat(menus.pop(step.state(), Activity.IDLE).orThrow().state()).containsExactly("hud");
    assertThat(menus.pop(ImmutableList.of(), Activity.IDLE).orThrow().state()).isEmpty();
  }

  @Test
  void theLockHidesMenusAndGivesThemBack() {
    ImmutableList<String> stack = ImmutableList.of("shop");

    assertThat(menus.visible(stack, doing("cutscene"))).isEmpty();
    assertThat(code(menus.push(stack, "journal", doing("cutscene")))).isEqualTo("cue.menus-wait");
    assertThat(code(menus.pop(stack, doing("cutscene")))).isEqualTo("cue.menus-wait");
    assertThat(menus.visible(stack, activities.rest(doing("cutscene"), "story", 1)))
        .containsExactly("shop");
  }

  @Test
  void aParticleThrownStraightUpFollowsItsParabola() {
    Burst.Particle particle = new Burst("up", 1, 2000, 10, 0, 90, 0, 8).at(Rng.of(1), 500).get(0);

    assertThat(particle.x()).isCloseTo(0, within(1e-9));
    assertThat(particle.y()).isCloseTo(10 * 0.5 - 8 * 0.25 / 2, within(1e-9));
    assertThat(particle.age()).isEqualTo(0.25);
  }

  @Test
  void aBurstDependsOnItsSeedAndTheTimeAlone() {
    Burst burst = new Burst("hit", 50, 1000, 10, 0.5, 90, 60, 0);

    assertThat(burst.at(Rng.of(1), 400))
        .hasSize(50)
        .isEqualTo(burst.at(Rng.of(1), 400))
        .isNotEqualTo(burst.at(Rng.of(2), 400))
        .allSatisfy(
            p -> assertThat(Math.toDegrees(Math.atan2(p.y(), p.x()))).isBetween(60.0, 120.0));
    assertThat(burst.at(Rng.of(1), 750).size()).isBetween(13, 37);
    assertThat(burst.at(Rng.of(1), -1)).isEmpty();
    assertThat(burst.at(Rng.of(1), 1000)).isEmpty();
  }

  @Test
  void anImprovisedTakeFindsItsLine() {
    List<String> script =
        List.of("The lamp has been dark for a year.", "Bring me five fish, any kind.", "No.");

    assertThat(Take.match("uh, any kind of fish, just bring me FIVE", script).map(Take::index))
        .contains(1);
    assertThat(Take.match("no!", script)).contains(new Take(2, "No.", 1));
    assertThat(Take.match("zzz", script)).isEmpty();
    assertThat(Take.match("", script)).isEmpty();
  }

  @Test
  void enteringAStateIsAnnouncedOnceAndTheFirstOfEqualsIsEffective() {
    Activities equals =
        new Activities(
            withActivities(
                new Doing("sailing", "boat", 1, ImmutableSet.of(), ImmutableList.of()),
                new Doing("casting", "rod", 1, ImmutableSet.of(), ImmutableList.of())));
    var entered = equals.enter(doing("casting"), "sailing", 0).orThrow();

    assertThat(entered.events()).containsExactly("sailing");
    assertThat(equals.enter(entered.state(), "sailing", 1).orThrow().events()).isEmpty();
    assertThat(equals.effective(entered.state())).contains("sailing");
  }

  @Test
  void aBarkIsHeardFromItsStartAndOnlyAStateThatHoldsBarksCutsIt() {
    Activity afterCutscene = activities.rest(doing("casting", "cutscene"), "story", 200);
    Barks barks =
        director.trigger(Barks.start(Rng.of(1)), "junk", afterCutscene, 200).orThrow().state();

    assertThat(director.speaking(barks, afterCutscene, 199)).isEmpty();
    assertThat(director.speaking(barks, afterCutscene, 200)).isPresent();
    assertThat(director.speaking(barks, activities.rest(afterCutscene, "rod", 300), 400))
        .isPresent();
    assertThat(activities.rest(doing("casting", "cutscene"), "rod", 300).silencedUntilMillis())
        .isEqualTo(Activity.IDLE.silencedUntilMillis());
  }

  @Test
  void aDeckIsShuffledAnewForEachRound() {
    BarkDirector dealer = new BarkDirector(pack(6));
    Barks barks = Barks.start(Rng.of(1));
    List<String> said = new ArrayList<>();
    for (int i = 0; i < 18; i++) {
      barks = dealer.trigger(barks, "junk", Activity.IDLE, i * 10_000L).orThrow().state();
      said.add(barks.last().orElseThrow().line());
    }

    assertThat(Lists.partition(said, 6)).doesNotHaveDuplicates();
  }

  @Test
  void aTriggerOrAMenuThatThePackLacksIsRefused() {
    assertThat(code(director.trigger(Barks.start(Rng.of(1)), "boot", Activity.IDLE, 0)))
        .isEqualTo("cue.no-such-trigger");
    assertThat(code(menus.push(ImmutableList.of(), "map", Activity.IDLE)))
        .isEqualTo("cue.no-such-menu");
  }

  @Test
  void aMenuOfNoGroupClosesOnlyWhatLiesAboveItself() {
    ImmutableList<String> stack = ImmutableList.of("hud", "shop");

    assertThat(menus.push(stack, "hud", Activity.IDLE))
        .isEqualTo(Step.accepted(ImmutableList.of("hud"), List.of("shop")));
    assertThat(menus.pop(stack, Activity.IDLE).orThrow().events()).containsExactly("shop");
  }

  @Test
  void faultsOfCuesAreNamed() {
    Doing stray = new Doing("reeling", "rod", 0, ImmutableSet.of(), ImmutableList.of("sailing"));
    Doing sailing = new Doing("sailing", "boat", 0, ImmutableSet.of(), ImmutableList.of());

    assertThatThrownBy(() -> withActivities(sailing, stray))
        .hasMessageStartingWith(
            "activities[1].after: the system \"rod\" has no state \"sailing\".");
    assertThatThrownBy(() -> new Trigger("junk", -1, ImmutableList.of("Oh!", "Oh!")))
        .hasMessageContainingAll("cooldownMillis", "a line is there twice");
    assertThatThrownBy(() -> new Burst("hit", 0, 0, 1, 1.1, 0, 361, 0))
        .hasMessageContainingAll("count", "lifeMillis", "variety", "spread");
  }

  @Test
  void aBurstStartsAtItsOriginAndVarietySlowsAParticleByAtMostItsShare() {
    Burst burst = new Burst("right", 200, 4000, 10, 0.5, 0, 0, 0);

    assertThat(new Burst("all", 3, 1000, 10, 1, 0, 360, 5).at(Rng.of(1), 0))
        .hasSize(3)
        .allMatch(particle -> particle.x() == 0 && particle.y() == 0 && particle.age() == 0);
    assertThat(burst.at(Rng.of(1), 500))
        .map(Burst.Particle::x)
        .allMatch(x -> x > 2.5 && x <= 5)
        .anyMatch(x -> x < 2.7)
        .anyMatch(x -> x > 4.8);
    assertThat(new Burst("cone", 200, 1000, 10, 0, 0, 60, 0).at(Rng.of(1), 500))
        .map(particle -> Math.toDegrees(Math.atan2(particle.y(), particle.x())))
        .anyMatch(angle -> angle < -28)
        .anyMatch(angle -> angle > 28);
  }

  @Test
  void ofTwoLinesThatAreEquallyLikeATakeTheFirstWins() {
    // With its padding, "abcd" has four runs, and shares " ab" and "abc" with the four of each
    // line.
    assertThat(Take.match("abcd", List.of("abcx", "abcy"))).contains(new Take(0, "abcx", 0.5));
  }

  private static CuePack withActivities(Doing... all) {
    return new CuePack(
        ImmutableList.copyOf(all),
        ImmutableList.of(),
        0,
        1,
        ImmutableList.of(),
        ImmutableList.of());
  }
}
