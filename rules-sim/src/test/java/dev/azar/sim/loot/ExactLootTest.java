package dev.azar.sim.loot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import dev.azar.sim.Cli;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** {@code exact loot} against an independent model's figures, and against formulas. */
class ExactLootTest {
  /** Runs a command on the default pack with these overrides, which may hold spaces. */
  static Cli run(String command, String... sets) {
    List<Object> args = new ArrayList<>(Splitter.on(' ').splitToList(command));
    Stream.of(sets).forEach(set -> args.addAll(List.of("--set", set)));
    return Cli.run(args.toArray());
  }

  private static JsonNode exact(String options, String... sets) {
    return run(("exact loot --format json " + options).strip(), sets).json().get("metrics");
  }

  private static double value(JsonNode metrics, String name) {
    return metrics.get(name).get("value").asDouble();
  }

  /** Returns p50, p90, p99 and, if there is one, max. */
  private static List<Long> quantiles(JsonNode metric) {
    return Stream.of("p50", "p90", "p99", "max")
        .filter(metric::has)
        .map(name -> metric.get(name).asLong())
        .toList();
  }

  static String items(String tier, int... weights) {
    return IntStream.range(0, weights.length)
        .mapToObj(i -> "{id: i" + i + ", tier: " + tier + ", weight: " + weights[i] + "}")
        .collect(Collectors.joining(", ", "items=[", "]"));
  }

  @Test
  void theDefaultBannerHasTheFiguresOfAnIndependentModel() {
    JsonNode featured = exact("");

    assertThat(value(featured, "tier.five")).isCloseTo(0.01605205, within(5e-9));
    assertThat(value(featured, "tier.four")).isCloseTo(0.1305666, within(5e-8));
    assertThat(value(featured, "pulls")).isCloseTo(93.446, within(5e-5));
    assertThat(quantiles(featured.get("pulls"))).containsExactly(80L, 155L, 161L, 180L);
    assertThat(quantiles(featured.get("cost"))).containsExactly(12_800L, 24_800L, 25_760L, 28_800L);
    assertThat(value(exact("--goal five"), "pulls")).isCloseTo(1 / 0.01605205, within(5e-5));
  }

  @Test
  void copiesAddUpAndTheFeaturedItemIsTheFeaturedDrop() {
    JsonNode seven = exact("--goal Comet_Heron --copies 7");

    assertThat(value(seven, "pulls")).isCloseTo(7 * 93.446, within(5e-4));
    assertThat(seven.get("pulls").get("max").asInt()).isEqualTo(7 * 180);
  }

  /** Pull 89 has 0.6% + 16 × 6% = 96.6%, and pull 90 is certain. */
  @Test
  void pityThatIsBuiltUpCounts() {
    JsonNode metrics = exact("--since five=88 --since four=2 --missed five=1 --within 1");

    assertThat(value(metrics, "reached")).isCloseTo(0.966, within(1e-9));
    assertThat(value(metrics, "pulls")).isCloseTo(1.034, within(1e-9));
    assertThat(quantiles(metrics.get("pulls"))).containsExactly(1L, 1L, 2L, 2L);
  }

  /** A four is due at every pull, and only a five, at 0.6%, can push it back. */
  @Test
  void aLowerTierWaitsForTheBetterOne() {
    JsonNode metrics = exact("--goal four --since four=9,five=0 --within 2");

    assertThat(value(metrics, "reached")).isCloseTo(1 - 0.006 * 0.006, within(1e-9));
    assertThat(metrics.get("pulls").has("max")).isFalse();
  }

  @Test
  void withNoPityTheWaitIsGeometric() {
    JsonNode metrics =
        exact("--within 300", "items=[]", "tiers=[{id: a, chance: 0.2%}, {id: rest}]");

    assertThat(value(metrics, "pulls")).isCloseTo(500, withinPercentage(1e-7));
    assertThat(value(metrics, "reached")).isCloseTo(1 - Math.pow(0.998, 300), within(1e-9));
    assertThat(quantiles(metrics.get("pulls")))
        .isEqualTo(
            Stream.of(0.5, 0.1, 0.01)
                .map(tail -> (long) Math.ceil(Math.log(tail) / Math.log(0.998)))
                .toList());
  }

  @Test
  void aChanceThatEqualsALevelReachesIt() {
    JsonNode metrics = exact("", "items=[]", "tiers=[{id: a, chance: 90%}, {id: rest}]");

    assertThat(quantiles(metrics.get("pulls"))).containsExactly(1L, 1L, 2L);
  }

  @Test
  void withNoPityEveryItemIsTheCouponCollectorsProblem() {
    String tiers = "tiers=[{id: a, chance: 25%}, {id: rest}]";
    int[] equal = IntStream.generate(() -> 1).limit(40).toArray();
    double harmonic = IntStream.rangeClosed(1, 40).mapToDouble(n -> 1.0 / n).sum();

    assertThat(value(exact("--goal a:all", tiers, items("a", equal)), "pulls"))
        .isCloseTo(4 * 40 * harmonic, withinPercentage(1e-7));
  }

  /** By inclusion and exclusion, the mean is the sum of ±1 / chance over every set of items. */
  @Test
  void soItIsWithUnequalWeights() {
    int[] weights = IntStream.rangeClosed(10, 20).toArray();
    double total = IntStream.of(weights).sum();
    double mean = 0;
    double done = 1;
    for (int set = 1; set < 1 << weights.length; set++) {
      double chance = 0;
      for (int i = 0; i < weights.length; i++) {
        chance += (set >> i & 1) * weights[i] / total / 2;
      }
      int sign = Integer.bitCount(set) % 2 == 1 ? 1 : -1;
      mean += sign / chance;
      done -= sign * Math.pow(1 - chance, 60);
    }

    JsonNode metrics =
        exact(
            "--goal a:all --within 60",
            "tiers=[{id: a, chance: 50%}, {id: rest}]",
            items("a", weights));

    assertThat(value(metrics, "pulls")).isCloseTo(mean, withinPercentage(1e-7));
    assertThat(value(metrics, "reached")).isCloseTo(done, within(1e-9));
  }

  /** From pull 7 on, the drops repeat as b o o b o A, so the third b is at pull 10. */
  @Test
  void aTableWithNoChanceInItIsExactToo() {
    JsonNode metrics =
        exact(
            "--goal b --copies 3",
            "items=[]",
            "tiers=[{id: A, chance: 0, hardAt: 6}, {id: b, chance: 0, hardAt: 3}, {id: o}]");

    assertThat(quantiles(metrics.get("pulls"))).containsExactly(10L, 10L, 10L, 10L);
    assertThat(value(metrics, "tier.b")).isCloseTo(2.0 / 6, within(1e-9));
  }

  @Test
  void theTableAndTheCsvHaveTheQuantilesToo() {
    assertThat(run("exact loot").ok()).containsPattern("cost +12,800 +24,800 +25,760 +28,800");
    assertThat(run("exact loot --format csv").ok()).contains(",cost.p99,25760\n");
  }
}
