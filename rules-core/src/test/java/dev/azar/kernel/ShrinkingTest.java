package dev.azar.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShrinkingTest {
  /** A walk in strides of 1 to {@code longest}, whose step throws from a chosen total on. */
  private static final class Strides
      implements Game<Integer, Integer, Integer, Integer, Integer>,
          Rules<Integer, Integer, Integer, Integer> {
    private final int longest;
    private final BiPredicate<Integer, Integer> throwsAt;

    Strides(int longest, BiPredicate<Integer, Integer> throwsAt) {
      this.longest = longest;
      this.throwsAt = throwsAt;
    }

    @Override
    public Rules<Integer, Integer, Integer, Integer> rules() {
      return this;
    }

    @Override
    public int seats(Integer setup) {
      return 1;
    }

    @Override
    public Integer start(Integer setup, Rng seed) {
      return 0;
    }

    @Override
    public Integer withOtherSecrets(Integer total, Seat seat, Rng rng) {
      return total;
    }

    @Override
    public RulesId id() {
      return new RulesId("strides", 1);
    }

    @Override
    public Turn turn(Integer total) {
      return Turn.of(Seat.FIRST);
    }

    @Override
    public List<Integer> legal(Integer total, Seat seat) {
      return IntStream.rangeClosed(1, longest).boxed().toList();
    }

    @Override
    public Integer view(Integer total, Seat seat) {
      return total;
    }

    @Override
    public Optional<Integer> shown(Integer event, Seat seat) {
      return Optional.of(event);
    }

    @Override
    public Step<Integer, Integer> step(Integer total, Seat seat, Integer stride) {
      if (throwsAt.test(total, stride)) {
        throw new IllegalStateException("tripped");
      }
      return Step.accepted(total + stride, List.of(stride));
    }
  }

  @Test
  void aLongWayToTwelveShrinksToFourStridesOfThree() {
    Laws<Integer> laws =
        Laws.of(new Strides(3, (total, stride) -> total >= 12), new Pennies.Shelf());
    Violation found =
        laws.check(0, Rng.of(1), Collections.nCopies(12, new Played(Seat.FIRST, "1")))
            .orElseThrow();

    Violation shrunk = laws.shrink(0, Rng.of(1), found);

    assertThat(found.actions()).hasSize(12);
    assertThat(shrunk.actions()).extracting(Played::action).containsExactly("3", "3", "3", "3");
    assertThat(laws.check(0, Rng.of(1), shrunk.actions())).contains(shrunk);
  }

  @Test
  void aViolationRepeatsEvenWhenItsActionIsOneOfTooManyToSample() {
    Laws<Integer> laws =
        Laws.of(
            new Strides(500, (total, stride) -> total == 1 && stride == 377), new Pennies.Shelf());
    List<Played> way = List.of(new Played(Seat.FIRST, "1"), new Played(Seat.FIRST, "377"));

    Violation found = laws.check(0, Rng.of(1), way).orElseThrow();

    assertThat(found.actions()).isEqualTo(way.subList(0, 1));
    assertThat(laws.check(0, Rng.of(1), found.actions())).contains(found);
  }

  @Test
  void aStepThatThrowsIsAViolationWhicheverCheckComesUponIt() {
    Laws<Integer> laws =
        Laws.of(new Strides(40, (total, stride) -> stride == 17), new Pennies.Shelf());

    for (int seed = 0; seed < 40; seed++) {
      assertThat(laws.check(0, Rng.of(seed), List.of()).map(Violation::detail))
          .contains("\"17\" by seat 0 throws java.lang.IllegalStateException: tripped");
    }
  }
}
