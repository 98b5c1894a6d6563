package dev.azar.sim.cli.internal.lab;

import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.Result;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.internal.report.SimFindings;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "sim",
    description = "Runs a scenario many times, and gives each metric with its 95%% interval.",
    footer = "%nExample: azar sim purgatory --piece Nf7 --set death.steps=1")
public final class SimCommand extends ScenarioCommand {
  @Override
  public int run(Terminal terminal) {
    Experiment experiment = Experiment.prepare(run.job(), terminal::warn);
    Budget budget = run.budget(experiment);
    return LabSession.conduct(
        terminal,
        run.lab(),
        () -> run.subject(name(), experiment.identity()),
        session -> {
          Result result = session.run(experiment.job().scenario(), experiment, budget);
          session.afterwards(() -> run.keep(experiment, result, "", terminal));
          return new SimFindings(experiment.job(), result, run.command(name(), List.of()));
        });
  }
}
