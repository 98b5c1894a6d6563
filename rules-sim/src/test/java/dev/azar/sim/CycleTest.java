package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.azar.kernel.Rng;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CycleTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 39, 304})
  void eachRoundTakesEveryItemOnce(int size) {
    Cycle<Integer> cycle = plan(1).cycle(upTo(size));

    for (long round : new long[] {0, 1, 2, 5_000_000_000L}) {
      assertThat(LongStream.range(round * size, (round + 1) * size).mapToObj(cycle::at).sorted())
          .containsExactlyElementsOf(upTo(size));
    }
  }

  /** Each of the 24 orders is expected 500 times, and 4.1 deviations are 90. */
  @Test
  void everyOrderOfARoundIsAsLikely() {
    Multiset<List<Integer>> orders = HashMultiset.create();
    for (int seed = 0; seed < 12_000; seed++) {
      orders.add(LongStream.range(0, 4).mapToObj(plan(seed).cycle(upTo(4))::at).toList());
    }

    assertThat(orders.entrySet())
        .hasSize(24)
        .allSatisfy(order -> assertThat(order.getCount()).isBetween(410, 590));
  }

  /** Each of the 16 pairs is expected 1,000 times, and 4 deviations are 110. */
  @Test
  void twoCyclesOfOneLengthMeetInEveryCombination() {
    Plan plan = plan(1);
    Cycle<Integer> decks = plan.cycle(upTo(4));
    Cycle<Integer> rivals = plan.cycle(upTo(4));
    Multiset<List<Integer>> pairs = HashMultiset.create();
    for (int trial = 0; trial < 16_000; trial++) {
      pairs.add(List.of(decks.at(trial), rivals.at(trial)));
    }

    assertThat(pairs.entrySet())
        .hasSize(16)
        .allSatisfy(pair -> assertThat(pair.getCount()).isBetween(890, 1_110));
  }

  @Test
  void anEmptyListIsRefused() {
    assertThatThrownBy(() -> plan(1).cycle(List.of())).hasMessageContaining("at least one item");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anExecutorTakesTheStartsInTheDriversOrder(boolean listOrder) {
    Job job = new Job.Builder().scenario("purgatory").listOrder(listOrder).build();
    Experiment here = Experiment.prepare(job, warning -> {});

    Result there = JobArchive.unpack(JobArchive.pack(List.of(here))).get(0).run(64, 3);

    assertThat(there).isEqualTo(here.run(64, 1));
    assertThat(there.groups()).hasSize(listOrder ? 1 : 5);
  }

  private static Plan plan(long seed) {
    return new Plan(Rng.of(seed), false, warning -> {});
  }

  private static List<Integer> upTo(int size) {
    return IntStream.range(0, size).boxed().toList();
  }
}
