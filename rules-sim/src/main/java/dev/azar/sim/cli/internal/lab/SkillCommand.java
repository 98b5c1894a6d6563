package dev.azar.sim.cli.internal.lab;

import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.internal.report.SkillFindings;
import dev.azar.sim.study.Skill;
import dev.azar.sim.study.SkillResult;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "skill",
    description = "Runs a scenario at rising skill, and says which metrics have settled.",
    footer = "%nExample: azar skill purgatory --pack ordeal")
public final class SkillCommand extends ScenarioCommand {
  @Option(
      names = "--rungs",
      paramLabel = "NAME[:N]",
      split = ",",
      description =
          "The bots, weakest first. Default: random, the game's own, then rising budgets.")
  private List<String> rungs = new ArrayList<>();

  @Override
  public int run(Terminal terminal) {
    List<String> names = rungs.stream().map(String::strip).toList();
    Skill skill = Skill.of(run.job(), names, LabSession.warnings(terminal));
    Budget budget = run.budget(skill.rungs().get(0), skill.defaultTrials());
    List<String> words = names.isEmpty() ? List.of() : List.of("--rungs", String.join(",", names));
    return LabSession.conduct(
        terminal,
        run.lab(),
        () -> run.subject(name(), skill.identity()),
        session -> {
          SkillResult found = skill.run(session, budget);
          for (int i = 0; i < found.rungs().size(); i++) {
            Experiment experiment = skill.rungs().get(i);
            SkillResult.Rung rung = found.rungs().get(i);
            String prefix = "rung-" + (i + 1) + "-";
            session.afterwards(() -> run.keep(experiment, rung.result(), prefix, terminal));
          }
          return new SkillFindings(found, run.command(name(), words));
        });
  }
}
