package dev.azar.kernel;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class WeightedTableTest {
  @Test
  void weightsThreeTwoFiveOwnThreeTwoAndFiveOfTheTenRolls() {
    WeightedTable<String> table = WeightedTable.of(List.of("aaa", "bb", "ccccc"), String::length);

    assertThat(
            IntStream.range(0, 10)
                .mapToObj(roll -> table.at(roll).substring(0, 1))
                .collect(joining()))
        .isEqualTo("aaabbccccc");
    assertThat(table.total()).isEqualTo(10);
  }

  @Property(seed = "1", tries = 200)
  void eachItemOwnsAsManyRollsAsItsWeightSoAZeroWeightNeverWins(
      @ForAll @Size(max = 20) List<@IntRange(max = 4) Integer> others) {
    List<Integer> weights = new ArrayList<>(others);
    weights.add(others.size() / 2, 1);
    WeightedTable<Integer> table =
        WeightedTable.of(IntStream.range(0, weights.size()).boxed().toList(), weights::get);

    List<Integer> winners = IntStream.range(0, table.total()).mapToObj(table::at).toList();

    for (int item = 0; item < weights.size(); item++) {
      assertThat(Collections.frequency(winners, item))
          .isEqualTo(weights.get(item))
          .isEqualTo(table.weight(item));
    }
  }

  @Test
  void allZerosOrANegativeWeightOrAnOverflowIsAnError() {
    assertThatThrownBy(() -> WeightedTable.of(List.of(0, 0), weight -> weight))
        .hasMessageContaining("above zero");
    assertThatThrownBy(() -> WeightedTable.of(List.of(2, -1), weight -> weight))
        .hasMessageContaining("negative");
    assertThatThrownBy(() -> WeightedTable.of(List.of(Integer.MAX_VALUE, 1), weight -> weight))
        .hasMessageContaining("sum");
  }

  @Test
  void theLargestTotalHasAFirstAndALastRollAndNoneBeyond() {
    WeightedTable<Integer> table =
        WeightedTable.of(List.of(Integer.MAX_VALUE - 1, 1), weight -> weight);

    assertThat(table.at(0)).isEqualTo(Integer.MAX_VALUE - 1);
    assertThat(table.at(Integer.MAX_VALUE - 1)).isEqualTo(1);
    assertThatThrownBy(() -> table.at(Integer.MAX_VALUE))
        .isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> table.at(-1)).isInstanceOf(IndexOutOfBoundsException.class);
  }
}
