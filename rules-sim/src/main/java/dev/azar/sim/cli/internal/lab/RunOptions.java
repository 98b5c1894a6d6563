package dev.azar.sim.cli.internal.lab;

import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Result;
import dev.azar.sim.Scenarios;
import dev.azar.sim.cli.PackOptions;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.cli.internal.OwnOptions;
import dev.azar.sim.cli.internal.Usage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of every command that runs one scenario. */
final class RunOptions {
  @Parameters(
      index = "0",
      paramLabel = "SCENARIO",
      description = "See: azar list. Name it before --help to see its options.")
  private String scenario = "";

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

  @Mixin private LabOptions lab = new LabOptions();
  @Mixin private PackOptions pack = new PackOptions();

  private final OwnOptions own = new OwnOptions();

  OwnOptions own() {
    return own;
  }

  LabOptions lab() {
    return lab;
  }

  Optional<Long> only() {
    return only;
  }

  Job job() {
    return lab.resuming(
        new Job.Builder()
            .scenario(scenario)
            .options(own.given())
            .pack(pack.choice())
            .seed(lab.seed().orElse("1"))
            .listOrder(lab.listOrder())
            .build());
  }

  Budget budget(Experiment experiment) {
    return budget(experiment, Scenarios.named(scenario).defaultTrials());
  }

  Budget budget(Experiment experiment, long usual) {
    return only.isPresent()
        ? Budget.of(1).from(Usage.within("--trial", only.get(), 0, Long.MAX_VALUE / 2))
        : lab.budget(experiment, usual);
  }

  /**
   * Returns the command line that repeats this run. {@code own} holds the arguments that only this
   * command takes.
   */
  String command(String name, List<String> own) {
    List<String> words = new ArrayList<>(own);
    words.addAll(only.isPresent() ? List.of("--trial", only.get().toString()) : lab.words());
    return Usage.command(name, job(), words);
  }

  /** Returns what a checkpoint of this command must agree in. */
  Map<String, String> subject(String command, Map<String, String> identity) {
    Map<String, String> subject = new TreeMap<>(identity);
    subject.put("the command", command);
    only.ifPresent(trial -> subject.put("--trial", trial.toString()));
    return subject;
  }

  /** Writes the replays that {@code --keep} asks for, with a prefix to the name of each file. */
  void keep(Experiment experiment, Result result, String prefix, Terminal terminal) {
    if (keep.isPresent()) {
      Map<String, Long> trials = new LinkedHashMap<>();
      only.map(ReplayExporter::just)
          .orElseGet(() -> ReplayExporter.telling(result))
          .forEach((name, trial) -> trials.put(prefix + name, trial));
      ReplayExporter.write(experiment, trials, keep.get(), terminal);
    }
  }
}
