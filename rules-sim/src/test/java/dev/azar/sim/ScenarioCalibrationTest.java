package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * On the real scenarios, each metric's interval holds the long-run value on 93% of seeds, or says
 * that it cannot tell. With {@code -Dazar.calibration=full} each test takes 1,000 seeds, or {@code
 * -Dazar.seeds}, and prints its figures. With fewer than 1,000 it allows for their luck.
 */
class ScenarioCalibrationTest {
  private static final boolean FULL = "full".equals(System.getProperty("azar.calibration"));
  private static final List<Long> LENGTHS = List.of(10L, 100L, 500L, 1_000L);

  @Test
  void purgatory() {
    check("purgatory", job("purgatory").build(), 100, LENGTHS, "5%", "2%");
  }

  @Test
  @Tag("external")
  void purgatoryFromRealMates() {
    String mates = Cli.sharedData("chess/mates/white-mates-lichess.pgn").toString();
    Job job = job("purgatory").putOptions("from", mates).build();
    check("purgatory --from MATES", job, 30, LENGTHS, "5%", "2%");
  }

  @Test
  void duel() {
    Job job = job("duel").putOptions("rival", "all").build();
    check("duel --rival all", job, 20, FULL ? LENGTHS : List.of(10L, 100L), "5%");
  }

  @Test
  void fishingWithFewCasts() {
    Job job = job("fishing").putOptions("casts", "10").build();
    check("fishing --casts 10", job, 40, LENGTHS, "coins=3");
  }

  @Test
  void fishingWithMoreCasts() {
    Job job = job("fishing").putOptions("casts", "1000").build();
    check("fishing --casts 1000", job, 20, FULL ? LENGTHS : List.of(10L, 100L), "coins=1");
  }

  /** A trial of 100,000 casts is slow: the longer runs on 1,000 seeds would take over an hour. */
  @Test
  void fishingAsItComes() {
    check("fishing", job("fishing").build(), 8, List.of(10L));
  }

  @Test
  void startsInListOrderFailIt() {
    Job job = job("purgatory").listOrder(true).build();

    Map<String, Coverage.Counts> found = Coverage.of("purgatory", job, 20, LENGTHS, List.of("5%"));

    assertThat(found.get("-n 100").missed().count("win")).isEqualTo(20);
    assertThat(found.get("--until 5%").missed().count("win")).isGreaterThan(allowedMisses(20));
  }

  private static void check(String run, Job job, int few, List<Long> lengths, String... margins) {
    int seeds = FULL ? Integer.getInteger("azar.seeds", 1_000) : few;
    Map<String, Coverage.Counts> found = Coverage.of(run, job, seeds, lengths, List.of(margins));
    if (FULL) {
      found.forEach((ending, counts) -> print(run + " " + ending, counts, seeds));
    }

    assertThat(found).hasSize(lengths.size() + margins.length);
    found.forEach(
        (ending, counts) ->
            assertThat(counts.mostMisses())
                .as("misses of %s in %s %s", counts.worstMetric(), run, ending)
                .isLessThanOrEqualTo(seeds == 1_000 ? 70 : allowedMisses(seeds)));
  }

  /** What a true 93% stays within, 999 times in 1,000. */
  private static int allowedMisses(int seeds) {
    return BinomialDistribution.of(seeds, 0.07).inverseCumulativeProbability(0.999);
  }

  private static void print(String command, Coverage.Counts counts, int seeds) {
    System.out.printf(
        Locale.ROOT,
        "%s: %.1f%% at worst (%s); missed %s; could not tell %s%n",
        command,
        100 - 100.0 * counts.mostMisses() / seeds,
        counts.worstMetric(),
        counts.missed(),
        counts.undecided());
  }

  private static Job.Builder job(String scenario) {
    return new Job.Builder().scenario(scenario);
  }
}
