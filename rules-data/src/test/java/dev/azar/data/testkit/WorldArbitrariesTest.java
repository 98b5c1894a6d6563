package dev.azar.data.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.testkit.WorldArbitraries.Run;
import dev.azar.kernel.World;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.statistics.Statistics;

class WorldArbitrariesTest {
  @Provide
  Arbitrary<Run<Integer, Integer, Shop.Order, Shop.News>> days() {
    return WorldArbitraries.runs(new Shop(false), Arbitraries.just(3), 40);
  }

  @Property(seed = "1", tries = 100)
  void aStateIsWhereItsCommandsLeadAndLongRunsAreCommon(
      @ForAll("days") Run<Integer, Integer, Shop.Order, Shop.News> day) {
    long buyers = day.commands().stream().filter(sent -> sent.command() == Shop.Order.BUY).count();

    assertThat(day.state()).isEqualTo(Math.max(0, 3 - buyers));
    assertThat(day.events()).hasSize(3 - day.state());
    Statistics.collect(day.commands().size() > 20);
    Statistics.coverage(share -> share.check(true).percentage(percent -> percent > 25));
  }

  /** The property is false on purpose. The test is of what it shrinks to. */
  @Property(seed = "1")
  @PerProperty(ShrinksToThreeBuyers.class)
  boolean breadNeverRunsOut(@ForAll("days") Run<Integer, Integer, Shop.Order, Shop.News> day) {
    return day.state() > 0;
  }

  static final class ShrinksToThreeBuyers implements PerProperty.Lifecycle {
    @Override
    public void onSuccess() {
      throw new AssertionError("bread never ran out");
    }

    @Override
    public PropertyExecutionResult onFailure(PropertyExecutionResult result) {
      var day = (Run<?, ?, ?, ?>) result.shrunkSample().orElseThrow().parameters().get(0);
      assertThat(day.commands())
          .<Object>extracting(World.Timed::command)
          .containsExactly(Shop.Order.BUY, Shop.Order.BUY, Shop.Order.BUY);
      return result.mapToSuccessful();
    }
  }
}
