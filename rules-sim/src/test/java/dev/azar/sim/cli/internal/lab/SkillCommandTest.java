package dev.azar.sim.cli.internal.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.kernel.Seat;
import dev.azar.sim.Budget;
import dev.azar.sim.Cli;
import dev.azar.sim.Job;
import dev.azar.sim.Lab;
import dev.azar.sim.study.Skill;
import dev.azar.sim.study.SkillResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SkillCommandTest {
  @TempDir Path folder;

  @Test
  void theUsualLadderIsRandomTheGamesOwnBotsAndRisingBudgets() {
    assertThat(skill("coliseum", Map.of()).rungs())
        .map(rung -> rung.lineup().toString())
        .containsExactly("random", "greedy", "mcts:62", "mcts:250", "mcts:1000");
  }

  @Test
  void aBetterBotLeavesAMetricRisingAndTheSameBotLeavesItSettled() {
    SkillResult better = run(skill("purgatory", Map.of(), "random", "greedy"), 400);
    SkillResult same = run(skill("purgatory", Map.of(), "random", "greedy", "greedy"), 400);

    assertThat(better.trend("win")).isEqualTo(SkillResult.Trend.RISING);
    assertThat(better.trend("caught")).isEqualTo(SkillResult.Trend.FALLING);
    assertThat(same.trend("win")).isEqualTo(SkillResult.Trend.SETTLED);
    assertThat(same.dependsOnSkill("win")).isTrue();
  }

  @Test
  void aFewTrialsSettleNothing() {
    SkillResult found = run(skill("purgatory", Map.of(), "greedy", "greedy"), 5);

    assertThat(found.trend("win")).isEqualTo(SkillResult.Trend.UNCLEAR);
  }

  /**
   * Black mates at once with Ra1, which a search always finds. So it takes all the points with
   * Black, and the second seat gains.
   */
  @Test
  void withTwoSeatsItSaysWhatSearchIsWorthAndWhichSeatGains() {
    Map<String, String> mateInOne = Map.of("fen", "r5k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 1");

    SkillResult found = run(skill("chess", mateInOne, "random", "search:200"), 40);

    assertThat(found.top().metric("lead").value()).isEqualTo(-1);
    assertThat(found.gainingSeat()).contains(new Seat(1));
    assertThat(found.worthOfLastStep().orElseThrow().interval().low()).isGreaterThan(0.5);
  }

  @Test
  void everyFormatHasEachRungAndTheReportDrawsCurves() throws IOException {
    Path report = folder.resolve("skill.html");

    assertThat(command("table", "--report", report))
        .contains("2 rungs of 50 trials", "Against random, greedy takes", "under good play");
    assertThat(command("json", "--seed", "1"))
        .contains("\"rungs\"", "\"groups\"", "\"settled\"", "\"headToHead\"");
    assertThat(command("csv", "--seed", "1"))
        .startsWith("bot,group,metric,value")
        .contains("\nrandom,,win,", "\ngreedy,,win,");
    assertThat(Files.readString(report)).contains("Does skill change it?", "\"curve\"");
  }

  @Test
  void badInputIsRefused() {
    assertThatThrownBy(() -> skill("dial", Map.of())).hasMessageContaining("has no bot");
    assertThatThrownBy(() -> skill("chess", Map.of("white", "search")))
        .hasMessageContaining("--white and --rungs");
    assertThatThrownBy(() -> skill("chess", Map.of(), "random")).hasMessageContaining("2 to 50");
    assertThatThrownBy(() -> skill("chess", Map.of(), "random", "search:0"))
        .hasMessageContaining("--rungs: the budget");
  }

  private static String command(String format, String option, Object value) {
    return Cli.run(
            "skill",
            "coliseum",
            "--rungs",
            "random,greedy",
            "-n",
            "50",
            "--format",
            format,
            option,
            value)
        .ok();
  }

  private static Skill skill(String scenario, Map<String, String> options, String... rungs) {
    Job job = new Job.Builder().scenario(scenario).options(options).build();
    return Skill.of(job, List.of(rungs), warning -> {});
  }

  private static SkillResult run(Skill skill, int trials) {
    try (Lab lab = Lab.onThreads(1)) {
      return skill.run(Skill.Runner.on(lab), Budget.of(trials));
    }
  }
}
