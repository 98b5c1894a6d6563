package dev.azar.sim.cli;

import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Result;
import dev.azar.sim.Scenarios;
import dev.azar.sim.TrialFailedException;
import dev.azar.sim.text.Figures;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "sim",
    description = "Runs a scenario many times, and gives each metric with its 95%% interval.",
    footer = "%nExample: azar sim purgatory --piece Nf7 --set death.steps=1")
final class SimCommand implements Subcommand, OwnOptions.Taker {
  @Mixin private RunOptions run = new RunOptions();

  @Option(
      names = "--keep",
      paramLabel = "DIR",
      description = "Writes the replays of telling trials: shortest, longest, one per outcome.")
  private Optional<Path> keep = Optional.empty();

  @Option(
      names = "--trial",
      paramLabel = "I",
      description = "Runs just this trial. They count from 0.")
  private Optional<Long> only = Optional.empty();

  @Override
  public OwnOptions ownOptions() {
    return run.own();
  }

  @Override
  public Class<?> optionsOf(String name) {
    return Scenarios.named(name).options();
  }

  @Override
  public int run(Terminal terminal) {
    long first = Usage.within("--trial", only.orElse(0L), 0, Long.MAX_VALUE / 2);
    long trials = only.isPresent() ? 1 : run.trials();
    Job job = run.job();
    Experiment experiment = Experiment.prepare(job, terminal::warn);
    long started = System.nanoTime();
    Result result;
    try (Progress progress = new Progress(terminal, job.scenario(), trials)) {
      result = experiment.run(first, first + trials, run.threads(), progress::advance);
    } catch (TrialFailedException e) {
      terminal.note(
          "azar: " + e.getMessage() + "\nRepeat it with: " + Usage.commandFor(job, e.trial()));
      return FAILED;
    }
    double seconds = (System.nanoTime() - started) / 1e9;
    terminal.println(
        switch (run.format()) {
          case TABLE -> ResultTable.of(result);
          case JSON -> ResultData.json(result);
          case CSV -> ResultData.csv(result);
        });
    terminal.note(
        "Took "
            + Figures.fixed(seconds, 2)
            + " s: "
            + Figures.fixed(trials / seconds, 0)
            + " trials a second.");
    keep.ifPresent(
        folder ->
            Keeper.write(
                experiment,
                only.map(Keeper::just).orElseGet(() -> Keeper.telling(result)),
                folder,
                terminal));
    return DONE;
  }
}
