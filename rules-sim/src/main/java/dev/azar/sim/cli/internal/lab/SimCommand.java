package dev.azar.sim.cli.internal.lab;

import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.Result;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.internal.report.Evidence;
import dev.azar.sim.internal.report.SimFindings;
import dev.azar.sim.output.TrialOutput;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "sim",
    description = "Runs a scenario many times, and gives each metric with its 95%% interval.",
    footer = "%nExample: azar sim purgatory --piece Nf7 --set death.steps=1")
public final class SimCommand extends ScenarioCommand {
  @Mixin private OutputOptions outputs = new OutputOptions();

  @Option(
      names = "--events",
      paramLabel = "FILE",
      description = "Writes a line for each event of each trial: .jsonl or .jsonl.gz.")
  private Optional<Path> events = Optional.empty();

  @Override
  public int run(Terminal terminal) {
    Experiment experiment = Experiment.prepare(run.job(), terminal::warn);
    Budget budget = run.budget(experiment);
    TrialOutput output = outputs.output(events, run.lab(), List.of(experiment.job()));
    return LabSession.conduct(
        terminal,
        run.lab(),
        () -> run.subject(name(), experiment.identity()),
        session -> {
          Result result = session.run(experiment.job().scenario(), experiment, budget, output);
          session.afterwards(() -> run.keep(experiment, result, "", terminal));
          return new SimFindings(
              experiment.job(),
              result,
              run.command(name(), outputs.words()),
              Optional.of(new Evidence(experiment, result, budget.first())));
        });
  }
}
