package dev.azar.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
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

  @Test
  void actionsThatDoNotMatterAreLeftOut() {
    assertThat(
            shrunk(
                new Strides(500, (total, stride) -> total % 1_000 == 377), "500 500 500 500 377"))
        .containsExactly("377");
  }

  @Test
  void substitutesAreSpreadOverALongListOfActions() {
    assertThat(shrunk(new Strides(24, (total, stride) -> total == 23), "12 11"))
        .containsExactly("23");
  }

  @Test
  void aShorterWayToAnotherLawIsNotTaken() {
    Laws<Integer> laws =
        Laws.of(new Strides(3, (total, stride) -> total == 2), new Pennies.Shelf());
    Violation other = new Violation(Law.SAVING, "Lost.", ImmutableList.copyOf(way("3 3 3")));

    assertThat(laws.shrink(0, Rng.of(1), other)).isEqualTo(other);
  }

  @Test
  void theSearchGivesUpAfterAboutFiveThousandStates() {
    AtomicInteger steps = new AtomicInteger();
    Laws<Integer> laws =
        Laws.of(new Strides(1, (total, stride) -> total == 100), new Pennies.Shelf());
    Violation found = laws.checkRandomMatch(0, Rng.of(1), 200).orElseThrow();

    assertThat(
            laws.watchedBy((action, events) -> steps.incrementAndGet()).shrink(0, Rng.of(1), found))
        .isEqualTo(found);
    // The one action of each state is checked twice: as it is tried, and as it is played.
    assertThat(steps.get()).isBetween(2 * 5_000, 2 * 5_100);
  }

  @Test
  void theLastStateOfAReplayIsTriedWithEveryAction() {
    Strides game = new Strides(500, (total, stride) -> total == 1 && stride == 377);
    Codec codec = new Pennies.Shelf();
    Match match = Match.start(game, 0, Rng.of(1), codec).play(1, Seat.FIRST, "1").orThrow().state();

    assertThat(Laws.of(game, codec).check(match.toReplay()).map(Violation::actions))
        .contains(ImmutableList.copyOf(way("1")));
  }

  private static List<String> shrunk(Strides game, String strides) {
    Laws<Integer> laws = Laws.of(game, new Pennies.Shelf());
    Violation found = laws.check(0, Rng.of(1), way(strides)).orElseThrow();
    return Lists.transform(laws.shrink(0, Rng.of(1), found).actions(), Played::action);
  }

  private static List<Played> way(String strides) {
    return Splitter.on(' ').splitToStream(strides).map(id -> new Played(Seat.FIRST, id)).toList();
  }
}
