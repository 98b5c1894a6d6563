package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.azar.data.Json;
import dev.azar.sim.internal.stats.Cell;
import dev.azar.sim.internal.stats.ExactSum;
import dev.azar.sim.internal.stats.Totals;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
  /**
   * The examples of Newcombe, "Two-sided confidence intervals for the single proportion" (1998):
   * the score method, and the same with the continuity correction where events are few. With no
   * event, the exact limit.
   */
  @ParameterizedTest
  @CsvSource({
    "81, 263, 0.2553, 0.3662",
    "15, 148, 0.0598, 0.1644",
    "0, 20, 0, 0.1684",
    "1, 29, 0.0018, 0.1963"
  })
  void aRateHasWilsonsInterval(int yes, int trials, double low, double high) {
    assertInterval(Listed.rate(trial -> trial < yes).run(trials, 2).metric("m"), low, high);
  }

  @Test
  void aLongRunOfAnEvenMeanHasStudentsInterval() {
    // The mean is 3 and the squares about it sum to 400: 1.97196 × √(400 / 199 / 200) = 0.19769.
    assertInterval(Listed.mean(1, 2, 3, 4, 5).run(200, 3).metric("m"), 2.80231, 3.19769);
  }

  @Test
  void aShortRunLeavesRoomForATrialThatItDidNotMeet() {
    // The mean is 5 and Student's margin 2.3646 × √(32 / 7 / 8) = 1.7875. The steps are 96% of
    // 3 / 8 and of 4 / 8, and each side is its step plus √(1.7875² + step²).
    assertInterval(Listed.mean(2, 4, 4, 4, 5, 5, 7, 9).run(8, 3).metric("m"), 2.8166, 7.3308);
  }

  @Test
  void aRatioHasTheDeltaMethodsMarginOnTheSideAwayFromItsTail() {
    // 500 / 1,000, with residuals 0, -1, -1 and 2 fifty times over:
    // 1.97196 × √(300 × 200 / 199) / 1,000 = 0.03424.
    Interval range =
        Listed.ratio(1, 2, 1, 4, 2, 6, 6, 8).run(200, 2).metric("m").interval().orElseThrow();

    assertThat(range.low()).isCloseTo(0.46576, within(6e-5));
    assertThat(range.high()).isBetween(0.53424, 0.54);
  }

  @Test
  void oneTrialGivesAMeanNoInterval() {
    assertThat(Listed.mean(7).run(1, 1).metric("m").interval()).isEmpty();
  }

  @Test
  void pairedMeansGiveThePairedTTest() {
    // Student's sleep data in tenths of an hour, for which the interval is 0.7001 to 2.4599 hours.
    Difference found =
        compare(
            Listed.mean(7, -16, -2, -12, -1, 34, 37, 8, 0, 20),
            Listed.mean(19, 8, 11, 1, -1, 44, 55, 16, 46, 34),
            10);

    assertInterval(found.change(), 7.0011, 24.5989);
    assertThat(found.differing()).isEqualTo(9);
    assertThat(found.verdict()).isEqualTo(Difference.Verdict.LIKELY);
  }

  @Test
  void pairedRatiosSubtractTheirResidualsTrialByTrial() {
    // 5 / 10 less 10 / 20. Residuals over totals are (0, -1, -1, 2) / 20 and (1, -1, 0, 0) / 10,
    // and their differences (2, -1, 1, -2) / 20: 3.18245 × √(10 × 4 / 3) / 20 = 0.58103.
    Difference found =
        compare(Listed.ratio(1, 2, 1, 4, 2, 6, 6, 8), Listed.ratio(2, 2, 1, 4, 1, 2, 1, 2), 4);

    assertInterval(found.change(), -0.58103, 0.58103);
    assertThat(found.verdict()).isEqualTo(Difference.Verdict.UNCLEAR);
  }

  /** The sign test gives five flips one way a chance of 6.25%, and six 3.1%. */
  @ParameterizedTest
  @CsvSource({"0, IDENTICAL", "5, UNCLEAR", "6, LIKELY", "20, REAL"})
  void aFewFlippedTrialsAreNoProofOfADifference(int flips, Difference.Verdict verdict) {
    assertThat(
            compare(
                    Listed.rate(trial -> trial < 500),
                    Listed.rate(trial -> trial < 500 + flips),
                    1000)
                .verdict())
        .isEqualTo(verdict);
  }

  /** Of k coins, all fall alike once in 2^(k - 1): 1 in 32 for six, and 1 in 1,024 for eleven. */
  @ParameterizedTest
  @CsvSource({"2, UNCLEAR", "5, UNCLEAR", "6, LIKELY", "10, LIKELY", "11, REAL"})
  void aFewEqualDifferencesProveNoMoreThanCoinsThatFallAlike(
      int trials, Difference.Verdict verdict) {
    assertThat(compare(Listed.mean(6), Listed.mean(1), trials).verdict()).isEqualTo(verdict);
  }

  @Test
  void aMeanThatMovedInFiveTrialsOfManyCouldBeChance() {
    long[] moved = new long[300];
    Arrays.fill(moved, 0, 5, 1);

    assertThat(compare(Listed.mean(0), Listed.mean(moved), 300).verdict())
        .isEqualTo(Difference.Verdict.UNCLEAR);
  }

  @Test
  void totalsStayExactPast64Bits() {
    long big = Long.MAX_VALUE - 1;
    List<Experiment> experiment = List.of(Listed.mean(big - 1, big + 1));
    TrialWorker whole = new TrialWorker(experiment);
    for (long part = 0; part < 10; part++) {
      TrialWorker worker = new TrialWorker(experiment);
      worker.run(part * 100, part * 100 + 100);
      whole.add(Json.read(Json.write(worker.totals()), Totals.class));
    }

    Totals.OfCell totals = whole.totals().tallies().get(0).get(0);
    BigInteger mean = BigInteger.valueOf(big);
    assertThat(totals.x()).isEqualTo(mean.multiply(BigInteger.valueOf(1000)));
    assertThat(totals.xx())
        .isEqualTo(mean.pow(2).add(BigInteger.ONE).multiply(BigInteger.valueOf(1000)));
    Cell cell = new Cell(Metric.Kind.MEAN);
    cell.add(totals);
    assertThat(cell.moments().standardError()).isCloseTo(Math.sqrt(1.0 / 999), within(1e-12));
  }

  @Property(seed = "1", tries = 200)
  void aSumOfProductsEqualsThatOfBigIntegers(@ForAll List<Long> values, @ForAll int factor) {
    ExactSum sum = new ExactSum();
    BigInteger expected = BigInteger.ZERO;
    for (long value : values) {
      sum.add(value);
      sum.addProduct(value, factor);
      expected = expected.add(BigInteger.valueOf(value).multiply(BigInteger.valueOf(factor + 1L)));
    }

    assertThat(sum.value()).isEqualTo(expected);
  }

  @Test
  void binsAreSingleNumbersUpTo255AndThenDoubleInWidth() {
    assertThat(spread(-258, -1, 0, 255, 256, 257, 512, 515, 516).bins())
        .containsExactly(
            new Distribution.Bin(-258, -257, 1),
            new Distribution.Bin(-1, -1, 1),
            new Distribution.Bin(0, 0, 1),
            new Distribution.Bin(255, 255, 1),
            new Distribution.Bin(256, 257, 2),
            new Distribution.Bin(512, 515, 2),
            new Distribution.Bin(516, 519, 1));
  }

  @Property(seed = "1", tries = 300)
  void anyValueFallsInANarrowBinThatHoldsIt(@ForAll long value) {
    Distribution.Bin bin = spread(value).bins().get(0);

    assertThat(value).isBetween(bin.from(), bin.to());
    assertThat((double) (bin.to() - bin.from()))
        .isLessThanOrEqualTo(Math.abs((double) value) / 128);
  }

  @Test
  void quantilesAreByNearestRank() {
    Distribution spread = spread(LongStream.rangeClosed(1, 100).toArray());

    assertThat(Stream.of(0.0, 0.07, 0.5, 0.905, 1.0).map(spread::quantile))
        .containsExactly(1L, 7L, 50L, 91L, 100L);
    assertThat(spread(5, 1_000_000, 9_000_000).quantile(0.5)).isBetween(996_000L, 1_004_000L);
  }

  @Test
  void anExtremeNamesTheFirstTrialThatGaveIt() {
    Distribution spread =
        Listed.mean(4, 9, 1, 9, 1).run(5_000, 7).metric("m").distribution().orElseThrow();

    assertThat(spread.least()).isEqualTo(new Distribution.Extreme(1, 2));
    assertThat(spread.most()).isEqualTo(new Distribution.Extreme(9, 1));
  }

  @Test
  void aTrialIsOneObservationInAGroupHoweverItGetsThere() {
    Result result =
        Listed.of(
                plan -> {
                  Metric metric = plan.mean("m", "M");
                  Group group = plan.group("g");
                  return (number, seed, out) -> {
                    out.in(group);
                    out.record(metric, 10);
                    out.record(metric.in(group), 3);
                  };
                })
            .run(4, 1);

    assertThat(result.metric("g/m").n()).isEqualTo(4);
    assertThat(result.metric("g/m").value()).isEqualTo(3);
  }

  private static Distribution spread(long... values) {
    return Listed.mean(values).run(values.length, 1).metric("m").distribution().orElseThrow();
  }

  private static Difference compare(Experiment before, Experiment after, long trials) {
    return Lab.onThreads(2)
        .compare(before, after, Budget.of(trials), done -> {})
        .metrics()
        .get("m");
  }

  private static void assertInterval(Estimate estimate, double low, double high) {
    assertThat(estimate.interval().orElseThrow().low()).isCloseTo(low, within(6e-5));
    assertThat(estimate.interval().orElseThrow().high()).isCloseTo(high, within(6e-5));
  }
}
