package dev.azar.sim.loot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.azar.data.InputFile;
import dev.azar.data.loot.LootPackType;
import dev.azar.data.loot.LuckFile;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Draws;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.loot.Drop;
import dev.azar.loot.Goal;
import dev.azar.loot.LootAnalysis;
import dev.azar.loot.LootForecast;
import dev.azar.loot.LootOdds;
import dev.azar.loot.LootTable;
import dev.azar.loot.Luck;
import dev.azar.sim.Estimate;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Result;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** What holds of any table of up to four tiers, with any mix of pity, guarantees and items. */
class GeneratedTablesTest {
  /** With {@code -Dazar.calibration=full}, each table gets this many times the trials. */
  private static final int SCALE = "full".equals(System.getProperty("azar.calibration")) ? 20 : 1;

  /**
   * A margin is 1.96 standard errors. At 4.6 of them, the 250 or so comparisons all pass 99.9% of
   * the time.
   */
  private static final double MARGINS = 4.6 / 1.96;

  private record Generated(PackChoice choice, String goal, int copies) {
    LootTable table() {
      return new LootTable(Packs.load(new LootPackType(), choice).content());
    }
  }

  private static Generated generate(long seed) {
    Draws draws = Rng.of(seed).draws();
    int count = draws.between(1, 4);
    List<String> tiers = new ArrayList<>();
    List<String> items = new ArrayList<>();
    List<String> goals = new ArrayList<>();
    for (int place = 0; place < count; place++) {
      String id = "t" + place;
      boolean featured = draws.percent(50);
      tiers.add(
          ("{id: " + id + (place < count - 1 ? chanceAndPity(draws) : ""))
              + (featured ? ", featured: " + draws.between(20, 80) + "%" : "")
              + (featured && draws.percent(60) ? ", guaranteeAfter: " + draws.between(1, 3) : "")
              + "}");
      goals.add(featured ? id + ":featured" : id);
      if (draws.percent(60)) {
        for (int item = draws.between(1, 3); item >= 0; item--) {
          items.add(
              ("{id: " + id + "i" + item + ", tier: " + id + ", weight: " + draws.between(1, 2))
                  + (", featured: " + (featured && item == 0) + "}"));
        }
        goals.addAll(List.of(id + ":all", id + "i" + draws.below(2)));
      }
    }
    return new Generated(
        PackChoice.DEFAULT
            .set("tiers=" + tiers)
            .set("items=" + items)
            .set("betterResets=" + draws.percent(50)),
        draws.pick(goals),
        draws.between(1, 2));
  }

  private static String chanceAndPity(Draws draws) {
    int hardAt = draws.between(4, 14);
    String soft =
        ", softFrom: " + draws.between(1, hardAt) + ", softStep: " + draws.between(5, 40) + "%";
    boolean hard = draws.percent(70);
    return (", chance: " + draws.between(hard ? 0 : 5, 25) + "%")
        + (draws.percent(50) ? soft : "")
        + (hard ? ", hardAt: " + hardAt : "");
  }

  private static boolean canDrop(LootTable table, Goal goal) {
    try {
      LootAnalysis.of(table).checkReachable(goal, table.start(Rng.of(0)));
      return true;
    } catch (InvalidValueException e) {
      return false;
    }
  }

  @Property(seed = "1", tries = 40, shrinking = ShrinkingMode.OFF)
  void simulationAgreesWithTheAnalysis(@ForAll long seed) {
    Generated generated = generate(seed);
    LootTable table = generated.table();
    Goal goal = Goal.parse(table, generated.goal(), generated.copies());
    Assume.that(canDrop(table, goal));
    LootForecast exact =
        LootAnalysis.of(table).forecast(goal, table.start(Rng.of(0)), 0).orElseThrow();
    Job job =
        new Job.Builder()
            .scenario("loot")
            .pack(generated.choice())
            .putOptions("goal", generated.goal())
            .putOptions("copies", "" + generated.copies())
            .putOptions("within", "" + exact.p50())
            .build();

    Result result = Experiment.prepare(job, warning -> {}).run(500L * SCALE, 1);

    assertThat(result.metrics()).hasSize(3 + table.pack().tiers().size());
    for (Estimate estimate : result.metrics().values()) {
      assertThat(estimate.value())
          .as("%s of %s", estimate.metric(), generated)
          .isCloseTo(estimate.exact().orElseThrow(), within(MARGINS * estimate.margin() + 1e-9));
    }
    assertThat(result.metric("reached").exact().orElseThrow()).isGreaterThan(0.5 - 1e-9);
    assertThat(result.metric("pulls").distribution().orElseThrow().most().value())
        .isLessThanOrEqualTo(exact.max().orElse(Long.MAX_VALUE));
  }

  @Property(seed = "2", tries = 40, shrinking = ShrinkingMode.OFF)
  void sharesSumToOneAndTheBestTierNeverWaitsPastHardAt(@ForAll long seed) {
    LootTable table = generate(seed).table();
    int hardAt = table.pack().tiers().get(0).hardAt().orElse(Integer.MAX_VALUE);
    assertSumsToOne(table, LootAnalysis.of(table).longRun().orElseThrow());

    Luck luck = table.start(Rng.of(seed));
    int waited = 0;
    while (luck.pulls() < 400) {
      if (luck.pulls() < 20) {
        assertSumsToOne(table, table.nextOdds(luck));
      }
      Step.Accepted<Luck, Drop> step = table.pull(luck);
      waited = step.events().get(0).tier().equals("t0") ? 0 : waited + 1;
      assertThat(waited).isLessThan(hardAt);
      luck = step.state();
    }
  }

  private static void assertSumsToOne(LootTable table, LootOdds odds) {
    List<Double> ofTiersWithItems =
        table.pack().items().stream()
            .map(item -> item.tier())
            .distinct()
            .map(odds.tiers()::get)
            .toList();
    assertThat(sum(odds.tiers().values())).isCloseTo(1, within(1e-12));
    assertThat(sum(odds.items().values())).isCloseTo(sum(ofTiersWithItems), within(1e-12));
  }

  private static double sum(Collection<Double> shares) {
    return shares.stream().mapToDouble(Double::doubleValue).sum();
  }

  @Property(seed = "3", tries = 20, shrinking = ShrinkingMode.OFF)
  void aSaveAndALoadChangeNothing(@ForAll long seed) {
    LootTable table = generate(seed).table();
    Luck kept = table.start(Rng.of(seed));
    Luck stored = kept;
    while (kept.pulls() < 30) {
      Step.Accepted<Luck, Drop> expected = table.pull(kept);
      Step.Accepted<Luck, Drop> found =
          table.pull(LuckFile.read(InputFile.ofText("luck", LuckFile.text(stored))));
      assertThat(found).isEqualTo(expected);
      kept = expected.state();
      stored = found.state();
    }
  }
}
