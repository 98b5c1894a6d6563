package dev.azar.sim.cli.internal.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.data.Json;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Default;
import dev.azar.sim.Cli;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import dev.azar.sim.Wheel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The wheel pays {@code chance} percent, which is 30 at first, and its die has six sides. */
class OptimizeCommandTest {
  private static final String GOLDEN_RUN =
      "--vary chance=0..100 --vary sides=2..12 --target win=50%..70% --target pips=4.2..5.8 --budget 40000";

  @TempDir Path folder;

  /** Waits for a chance in a hundred to come up, but gives up after 20 tries. */
  public static final class Wait implements Scenario<NoPack, Wait.Choices> {
    public record Choices(@Default("10") int chance) {}

    @Override
    public String name() {
      return "wait";
    }

    @Override
    public String summary() {
      return "A wait with a cap.";
    }

    @Override
    public PackType<NoPack> packType() {
      return NoPack.TYPE;
    }

    @Override
    public Class<Choices> options() {
      return Choices.class;
    }

    @Override
    public Trial prepare(NoPack pack, Choices options, Plan plan) {
      Metric tries = plan.mean("tries", "Tries");
      return (number, seed, out) -> {
        var draws = seed.draws();
        int count = 1;
        while (count < 20 && !draws.percent(options.chance())) {
          count++;
        }
        out.record(tries, count);
        if (count == 20) {
          out.capped(tries);
        }
      };
    }
  }

  @Test
  void itChangesNoMoreThanItMustAndSaysWhatMattered() throws IOException {
    JsonNode found =
        json(
            "--vary chance=0..100 --vary sides=2..12 --vary card=red,even,black --target win=50%..70% --budget 300000");

    assertThat(found.get("verdict").asText()).isEqualTo("met");
    assertThat(found.at("/values/chance").asInt()).isBetween(51, 55);
    assertThat(found.at("/values/sides").asInt()).isEqualTo(6);
    assertThat(found.at("/values/card").asText()).isEqualTo("even");
    assertThat(found.get("trials").asLong()).isLessThan(300_000);
    assertThat(found.at("/settings/chance/was").asInt()).isEqualTo(30);
    assertThat(found.get("settings").findValuesAsText("influence"))
        .containsExactly("matters", "little", "little");
    JsonNode confirmed = found.get("confirmed");
    assertThat(confirmed.get("seed").asText()).startsWith("1-fresh");
    assertThat(confirmed.get("metrics"))
        .isEqualTo(
            Wheel.cli(
                    "sim",
                    "wheel",
                    "--chance",
                    found.at("/values/chance"),
                    "--seed",
                    confirmed.get("seed").asText(),
                    "-n",
                    confirmed.get("trials"),
                    "--format",
                    "json")
                .json()
                .get("metrics"));
  }

  @Test
  void fractionalValuesHoldTheTargetsInEveryCase() throws IOException {
    JsonNode found =
        json("--vary bias=0..1 --for chance=10,30 --target win=45%..75% --budget 400000");

    assertThat(found.get("verdict").asText()).isEqualTo("met");
    assertThat(found.at("/values/bias").asDouble()).isBetween(0.35, 0.45);
    assertThat(found.get("cases").findValuesAsText("chance")).containsExactly("10", "30");
  }

  @Test
  void itNamesTheTargetsThatConflictAndThoseOutOfReach() throws IOException {
    JsonNode found =
        json(
            "--vary chance=0..100 --vary sides=2..12 --target win=60%..80% --target pips=3..5 --target heads=0.2..0.4 --target never=10%..30% --budget 60000");

    assertThat(found.get("verdict").asText()).isEqualTo("nearest");
    assertThat(found.get("conflicts")).hasToString("[[\"never\"],[\"win\",\"heads\"]]");
    assertThat(found.get("trials").asLong()).isLessThanOrEqualTo(60_000);
  }

  @Test
  void aCapDecidesOnlyWhatALowerBoundCan() throws IOException {
    // The true waits are 20 to 100 tries, and the capped means are 13 to 18.
    String command = "optimize wait --vary chance=1..5 --budget 20000 --target tries=";
    Cli hidden = Cli.withPlugins(folder, List.of(Wait.class), command + "10..19");

    assertThat(hidden.status()).isEqualTo(1);
    assertThat(hidden.out()).contains("capped: cannot tell").doesNotContain("Out of reach");
    assertThat(Cli.withPlugins(folder, List.of(Wait.class), command + "10..").ok())
        .contains("Every target is met");
  }

  @Test
  void threadsAndAStoredCheckpointChangeNoByte() throws IOException {
    Path checkpoint =
        Files.copy(
            Path.of(
                System.getProperty("azar.root"),
                "rules-sim/src/test/resources/golden/checkpoint-optimize-1.json"),
            folder.resolve("checkpoint"));
    String unbroken = optimize(GOLDEN_RUN + " --threads 1").ok();
    Cli resumed = optimize(GOLDEN_RUN + " --threads 3 --checkpoint " + checkpoint);

    assertThat(resumed.ok()).isEqualTo(unbroken).contains("Every target is met");
    assertThat(resumed.err()).contains("Resuming from");
    assertThat(optimize(GOLDEN_RUN + "0 --checkpoint " + checkpoint).refusal())
        .contains("--budget was 40000");
  }

  @Test
  void csvAndTheReportHoldTheAnswer() throws IOException {
    Path report = folder.resolve("report.html");

    assertThat(
            optimize(
                    "--vary sides=2,6,20 --target pips=10..11 --budget 50000 --format csv --report "
                        + report)
                .ok())
        .matches(
            "metric,for,expected,value,low,high,n,verdict,sides\npips,,10..11,10\\..*,pass,20\n");
    assertThat(report).content().contains("Every target is met", "--vary sides=2,6,20");
  }

  @Test
  void itSkipsWhatThePackRefusesAndWritesAPackThatMeansTheSame() throws IOException {
    Path pack = folder.resolve("mine");
    JsonNode found =
        Cli.run(
                "optimize",
                "purgatory",
                "--piece",
                "Nf7",
                "--vary",
                "death.steps=1..2",
                "--vary",
                "collapse[0].fromTurn=3..12",
                "--target",
                "win=at least 50%",
                "--budget",
                20_000,
                "--write",
                pack,
                "--format",
                "json")
            .json();

    assertThat(found.get("values")).hasToString("{\"death.steps\":1,\"collapse[0].fromTurn\":3}");
    assertThat(found.get("refused").asInt()).isPositive();
    assertThat(pack.resolve("pack.yaml"))
        .content()
        .contains("extends: default@1", "steps: 1")
        .doesNotContain("collapse");
    assertThat(Cli.run("pack", "check", pack).ok())
        .contains(found.at("/confirmed/pack/hash").asText());
    assertThat(
            Cli.run(
                    "optimize",
                    "purgatory",
                    "--vary",
                    "death.steps=1..2",
                    "--target",
                    "win=0.5..1",
                    "--write",
                    pack)
                .refusal())
        .contains("not an empty folder");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--vary chance=5 --target win=0..1 | only one value",
        "--vary chanse=1..5 --target win=0..1 | The options of wheel are",
        "--vary chance=1..5 --target win=50% | is no range",
        "--vary chance=1..5 --target win=40..60 | For a percentage, add %",
        "--vary chance=1..5 --target wins=0..1 | has no metric",
        "--vary chance=1..5 --for chance=1,2 --target win=0..1 | given twice",
        "--vary chance=1..5 --target win=0..1 --budget 5 | --budget must be from 100",
        "--vary chance=1..5 --target win=0..1 -n 5 | Give --budget",
        "--vary chance=1..5 --target win=0..1 --write x | has no pack"
      })
  void badInputIsRefusedBeforeTheSearch(String arguments, String message) {
    assertThat(optimize(arguments).refusal()).contains(message);
  }

  private static Cli optimize(String arguments) {
    return Wheel.cli((Object[]) ("optimize wheel " + arguments).split(" ", -1));
  }

  private static JsonNode json(String arguments) throws IOException {
    Cli run = optimize(arguments + " --format json");
    JsonNode found = Json.read(run.out(), JsonNode.class);
    assertThat(run.status())
        .as(run.err())
        .isEqualTo(found.path("verdict").asText().equals("met") ? 0 : 1);
    return found;
  }
}
