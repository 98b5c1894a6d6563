package dev.azar.data;

import static com.google.common.base.Preconditions.checkState;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import dev.azar.kernel.Divergence;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Law;
import dev.azar.kernel.Machine;
import dev.azar.kernel.Rng;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Step;
import dev.azar.kernel.World;
import dev.azar.kernel.WorldLaws;
import dev.azar.kernel.WorldReplay;
import dev.azar.kernel.WorldViolation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WorldLawsTest {
  private static final long BOIL_MILLIS = 1000;

  enum Flaw {
    NONE,
    ROLLS_ITS_OWN_DICE,
    WRITES_TO_ITS_INPUT,
    THROWS_AT_A_BAD_COMMAND,
    KEEPS_WHAT_IS_NOT_SAVED,
    STAMPS_TIMERS_WITH_NOW,
    COUNTS_TICKS,
    REFUSES_TICKS,
    HIDES_ITS_TIMER,
    WAKES_LATE,
    WAKES_EARLY
  }

  enum Order {
    HEAT,
    TICK
  }

  record Kettle(OptionalLong due, List<Long> boiled, int ticks) {}

  record Boiled(long atMillis, int cups) {}

  /** A kettle that boils a second after it is put on, and has one flaw. */
  static final class Kitchen
      implements World<Integer, Kettle, Order, Boiled>, Machine<Kettle, Order, Boiled> {
    private final Flaw flaw;
    private final Set<Kettle> own = Sets.newIdentityHashSet();
    private int rolls;

    Kitchen(Flaw flaw) {
      this.flaw = flaw;
    }

    @Override
    public RulesId id() {
      return new RulesId("kitchen", 1);
    }

    @Override
    public Step<Kettle, Boiled> step(Kettle kettle, Order order, long now) {
      List<Long> boiled =
          flaw == Flaw.WRITES_TO_ITS_INPUT ? kettle.boiled() : new ArrayList<>(kettle.boiled());
      List<Boiled> events = new ArrayList<>();
      OptionalLong due = kettle.due();
      if (due.isPresent() && due.getAsLong() <= now) {
        boiled.add(due.getAsLong());
        events.add(
            new Boiled(flaw == Flaw.STAMPS_TIMERS_WITH_NOW ? now : due.getAsLong(), cups(kettle)));
        due = OptionalLong.empty();
      }
      if (order == Order.HEAT ? due.isPresent() : flaw == Flaw.REFUSES_TICKS) {
        checkState(flaw != Flaw.THROWS_AT_A_BAD_COMMAND, "already on");
        return Step.refused("kettle.on", "It is on already.");
      }
      int ticks = kettle.ticks() + (flaw == Flaw.COUNTS_TICKS ? 1 : 0);
      Kettle next =
          new Kettle(order == Order.HEAT ? OptionalLong.of(now + BOIL_MILLIS) : due, boiled, ticks);
      own.add(next);
      return Step.accepted(next, events);
    }

    private int cups(Kettle kettle) {
      if (flaw == Flaw.ROLLS_ITS_OWN_DICE) {
        return rolls++;
      }
      return flaw == Flaw.KEEPS_WHAT_IS_NOT_SAVED && own.contains(kettle) ? 2 : 1;
    }

    @Override
    public OptionalLong nextWake(Kettle kettle) {
      long error = flaw == Flaw.WAKES_LATE ? 1 : flaw == Flaw.WAKES_EARLY ? -1 : 0;
      return kettle.due().stream()
          .filter(due -> flaw != Flaw.HIDES_ITS_TIMER)
          .map(due -> due + error)
          .findAny();
    }

    @Override
    public Machine<Kettle, Order, Boiled> machine() {
      return this;
    }

    @Override
    public Kettle start(Integer setup, Rng seed) {
      return new Kettle(OptionalLong.empty(), new ArrayList<>(), 0);
    }

    @Override
    public Order tick() {
      return Order.TICK;
    }

    @Override
    public Timed<Order> sample(Kettle kettle, long now, Rng rng) {
      Draws draws = rng.draws();
      return new Timed<>(now + draws.below(2000), draws.percent(70) ? Order.HEAT : Order.TICK);
    }
  }

  private static final List<World.Timed<Order>> TWO_BOILS =
      List.of(
          new World.Timed<>(0, Order.HEAT),
          new World.Timed<>(1500, Order.HEAT),
          new World.Timed<>(1600, Order.HEAT),
          new World.Timed<>(5000, Order.TICK));

  @Property(seed = "1", tries = 10)
  void aSoundMachineKeepsEveryLaw(@ForAll long seed) {
    assertThat(laws(Flaw.NONE).checkRandomRun(0, Rng.of(seed), 40)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "ROLLS_ITS_OWN_DICE, DETERMINISM",
    "WRITES_TO_ITS_INPUT, IMMUTABILITY",
    "THROWS_AT_A_BAD_COMMAND, REFUSAL",
    "KEEPS_WHAT_IS_NOT_SAVED, SAVING",
    "STAMPS_TIMERS_WITH_NOW, TICKING",
    "COUNTS_TICKS, TICKING",
    "REFUSES_TICKS, TICKING",
    "HIDES_ITS_TIMER, WAKING",
    "WAKES_LATE, WAKING",
    "WAKES_EARLY, WAKING"
  })
  void aBrokenMachineFailsTheLawThatItBreaks(Flaw flaw, Law law) {
    assertThat(laws(flaw).check(0, Rng.of(1), TWO_BOILS).map(WorldViolation::law)).contains(law);
    assertThat(laws(flaw).checkRandomRun(0, Rng.of(1), 40)).isPresent();
  }

  @Test
  void aViolationListsTheCommandsBeforeItAndNamesTheOneThatBreaks() {
    WorldViolation broken =
        laws(Flaw.THROWS_AT_A_BAD_COMMAND).check(0, Rng.of(1), TWO_BOILS).orElseThrow();

    assertThat(broken.commands())
        .containsExactly(new World.Timed<>(0, "\"heat\""), new World.Timed<>(1500, "\"heat\""));
    assertThat(broken.detail()).startsWith("\"heat\" at 1600 ms throws");
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
  void theReplayOfAViolationBreaksTheSameLawUntilTheWorldIsMended(Flaw flaw) {
    WorldViolation broken = laws(flaw).checkRandomRun(0, Rng.of(1), 40).orElseThrow();
    WorldReplay kept =
        WorldReplay.ofStored(new Kitchen(flaw), 0, Rng.of(1), broken.commands(), Json.codec());

    assertThat(laws(flaw).check(kept)).contains(broken);
    assertThat(laws(Flaw.NONE).check(kept)).isEmpty();
  }

  @Test
  void aRandomRunSendsNoMoreThanItsStepsAndStillChecksItsLastWake() {
    WorldLaws<Integer, Order> late = laws(Flaw.WAKES_LATE);
    WorldViolation broken = late.checkRandomRun(0, Rng.of(1), 40).orElseThrow();
    int steps = broken.commands().size();

    assertThat(late.checkRandomRun(0, Rng.of(1), steps)).contains(broken);
    assertThat(late.checkRandomRun(0, Rng.of(1), steps - 1)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ROLLS_ITS_OWN_DICE | at 1500 ms gives another result the second time.",
        "KEEPS_WHAT_IS_NOT_SAVED | at 1500 ms gives another result after saving and loading.",
        "COUNTS_TICKS | at 0 ms gives another result after ticks at [0] ms.",
        "WAKES_LATE | nextWake is 1001 ms, but a timer fires by 1000 ms.",
        "WAKES_EARLY | After a tick at 999 ms, nextWake is no later"
      })
  void aViolationSaysWhatWentWrongAndWhen(Flaw flaw, String detail) {
    assertThat(laws(flaw).check(0, Rng.of(1), TWO_BOILS).orElseThrow().detail()).contains(detail);
  }

  @Test
  void aReplayTellsEachStepAndItsRefusals() {
    List<String> told = new ArrayList<>();

    assertThat(
            twoBoils()
                .rerun(new Kitchen(Flaw.NONE), Json.codec(), (entry, lines) -> told.addAll(lines)))
        .isEmpty();
    assertThat(told)
        .containsExactly(
            "Boiled[atMillis=1000, cups=1]",
            "Refused: It is on already.",
            "Boiled[atMillis=2500, cups=1]");
  }

  @Test
  void aReplayNamesTheFirstStepThatOtherRulesChange() {
    Optional<Divergence> differs =
        twoBoils()
            .rerun(new Kitchen(Flaw.STAMPS_TIMERS_WITH_NOW), Json.codec(), (entry, lines) -> {});

    assertThat(differs.map(Divergence::step)).contains(2);
  }

  private static WorldReplay twoBoils() {
    return WorldReplay.of(new Kitchen(Flaw.NONE), 0, Rng.of(1), TWO_BOILS, Json.codec());
  }

  private static WorldLaws<Integer, Order> laws(Flaw flaw) {
    return WorldLaws.of(new Kitchen(flaw), Json.codec());
  }
}
