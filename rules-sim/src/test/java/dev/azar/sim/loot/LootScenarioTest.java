package dev.azar.sim.loot;

import static dev.azar.sim.loot.ExactLootTest.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.data.Json;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The scenario and the game, as a designer meets them. */
class LootScenarioTest {
  /** A 99.9% interval is this much wider than one of 95%. */
  private static final double WIDER = 3.29 / 1.96;

  @TempDir Path folder;

  private static void assertNear(JsonNode estimate, double expected) {
    double margin = (estimate.get("high").asDouble() - estimate.get("low").asDouble()) / 2;
    assertThat(estimate.get("value").asDouble()).isCloseTo(expected, within(WIDER * margin));
  }

  /** Pulls that stop at the goal would give 0.1258 for a four. */
  @Test
  void theSharesAreThoseOfTheLongRun() {
    JsonNode metrics = run("sim loot -n 2000 --format json").json().get("metrics");

    assertNear(metrics.get("pulls"), 93.446);
    assertNear(metrics.get("tier.five"), 0.01605205);
    assertNear(metrics.get("tier.four"), 0.1305666);
    assertThat(metrics.at("/tier.four/low").asDouble()).isGreaterThan(0.13);
    assertThat(metrics.at("/pulls/exact").asDouble()).isCloseTo(93.446, within(5e-5));
  }

  /** The best tier waits (1 - 0.99^200) / 0.01 pulls on average, whatever the others do. */
  @Test
  void soTheyAreWhereTheCountersHardlyEverRepeat() {
    String pity = ", chance: 1%, hardAt: 200}, ";
    String tiers = "tiers=[{id: a" + pity + "{id: b" + pity + "{id: c" + pity + "{id: d}]";

    JsonNode share =
        run("sim loot -n 1000 --format json", "items=[]", tiers).json().at("/metrics/tier.a");

    assertNear(share, 0.01 / (1 - Math.pow(0.99, 200)));
    assertThat(share.has("exact")).isFalse();
  }

  @Test
  void theReportDrawsTheChanceOfBeingDoneAgainstPullsAndCost() throws IOException {
    List<JsonNode> curves = curves("sim loot -n 500 --goal five");

    assertThat(curves).extracting(c -> c.get("across").asText()).containsExactly("pulls", "cost");
    assertThat(curves.get(0).at("/labels/73").asInt()).isEqualTo(73);
    assertThat(curves.get(1).at("/labels/73").asInt()).isEqualTo(73 * 160);
    for (JsonNode curve : curves) {
      JsonNode beforeSoftPity = curve.at("/series/0/points/73");
      assertNear(beforeSoftPity, 1 - Math.pow(0.994, 73));
      assertThat(beforeSoftPity.get("exact").asDouble())
          .isCloseTo(1 - Math.pow(0.994, 73), within(1e-9));
    }
  }

  @Test
  void aLongCurveHasFewerPointsWithTheExactOnesAmongThem() throws IOException {
    JsonNode curve =
        curves("sim loot -n 500", "items=[]", "tiers=[{id: a, chance: 0.2%}, {id: b}]").get(0);
    double expected = 1 - Math.pow(0.998, curve.at("/labels/40").asInt());

    assertThat(curve.get("labels").size()).isBetween(128, 257);
    assertNear(curve.at("/series/0/points/40"), expected);
    assertThat(curve.at("/series/0/points/40/exact").asDouble()).isCloseTo(expected, within(1e-9));
  }

  @Test
  void aComparisonDrawsBothCurves() throws IOException {
    assertThat(curves("compare loot -n 100 --change cost=200").get(1).findValuesAsText("name"))
        .containsExactly("before", "after");
  }

  private List<JsonNode> curves(String command, String... sets) throws IOException {
    Path report = folder.resolve("report.html");
    run(command + " --report " + report, sets).ok();
    String html = Files.readString(report);
    int start = html.indexOf('>', html.indexOf("id=\"charts\"")) + 1;
    return Json.read(html.substring(start, html.indexOf("</script>", start)), JsonNode.class)
        .valueStream()
        .filter(chart -> chart.get("type").asText().equals("curve"))
        .toList();
  }

  /** With no pity, a chance of 5% takes 20 pulls and one of 10% takes 10. */
  @Test
  void aChanceIsVariedInPercentAsThePackWritesIt() throws IOException {
    Files.writeString(
        folder.resolve("pack.yaml"),
        "{format: 1, game: loot, name: plain, tiers: [{id: a, chance: 5%}, {id: b}]}");
    String loot = " loot --pack " + folder + " --format json --vary tiers.a.chance=";

    JsonNode rows = run("sweep" + loot + "5%..10%:5% -n 500").json().get("rows");
    JsonNode found =
        run("optimize" + loot + "5%..10%:5% --target pulls=5..15 --budget 4000").json();

    assertNear(rows.at("/0/metrics/pulls"), 20);
    assertNear(rows.at("/1/metrics/pulls"), 10);
    assertThat(found.toString()).contains("\"was\":\"5%\"", "\"10%\"");
  }

  @Test
  void aKeptTrialIsAReplayOfAsManyPulls() throws IOException {
    JsonNode pulls =
        run("sim loot -n 30 --since five=50 --format json --keep " + folder)
            .json()
            .at("/metrics/pulls");

    try (Stream<Path> kept = Files.list(folder)) {
      assertThat(kept.map(file -> Cli.run("verify", file).ok()))
          .anyMatch(line -> line.contains("ok, " + pulls.get("max") + " steps"));
    }
  }

  @Test
  void aPlayerSeesTheirPityAndPullsUntilTheGoal() {
    String played =
        Cli.typing("3\npull\n", "play", "loot", "--since", "five=89", "--missed", "five=1").ok();

    assertThat(played)
        .containsSubsequence(
            "100%  pity 89 of 90, featured for certain",
            "You can pull once, or ten times.",
            "You get Comet Heron (featured five).",
            "Pulls: 1. Spent: 160. You have all that you pulled for.");
  }

  @Test
  void checkingAPackGivesItsLongRun() {
    run("pack export loot " + folder.resolve("banner")).ok();

    assertThat(run("pack check " + folder.resolve("banner")).ok())
        .contains("In the long run, five takes 1.605% of the pulls.");
  }
}
