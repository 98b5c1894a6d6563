package dev.azar.sim.cli.internal.lab;

import dev.azar.sim.Budget;
import dev.azar.sim.Contrast;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.internal.report.CompareFindings;
import dev.azar.sim.internal.report.Evidence;
import dev.azar.sim.internal.study.JobChange;
import dev.azar.sim.output.TrialOutput;
import dev.azar.sim.study.BeforeAfter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description =
        "Runs a scenario as it is and as changed, on the same seeds, and says which differences are real.",
    footer = "%nExample: azar compare purgatory --change death.steps=1")
public final class CompareCommand extends ScenarioCommand {
  @Option(
      names = "--change",
      paramLabel = "K=V",
      required = true,
      description =
          "A scenario option, a pack path or \"pack\", and its new value. May be repeated.")
  private List<String> changes = new ArrayList<>();

  @Parameters(index = "1..*", paramLabel = "K=V", description = "Further changes.")
  private List<String> further = new ArrayList<>();

  @Mixin private OutputOptions outputs = new OutputOptions();

  @Override
  public int run(Terminal terminal) {
    Job job = run.job();
    BeforeAfter sides =
        BeforeAfter.of(
            job,
            Stream.concat(changes.stream(), further.stream())
                .map(text -> JobChange.parse("--change", text, "death.steps=1"))
                .map(change -> change.resumed(job, run.lab()::resuming).toString())
                .toList(),
            LabSession.warnings(terminal));
    Experiment before = sides.before();
    Experiment after = sides.after();
    Budget budget = run.budget(before);
    List<String> words =
        Stream.concat(
                sides.changes().stream().flatMap(change -> Stream.of("--change", change)),
                outputs.words().stream())
            .toList();
    TrialOutput output =
        outputs.output(Optional.empty(), run.lab(), List.of(before.job(), after.job()));
    return LabSession.conduct(
        terminal,
        run.lab(),
        () -> run.subject(name(), sides.identity()),
        session -> {
          Contrast contrast =
              session.compare(before.job().scenario(), before, after, budget, output);
          session.afterwards(() -> run.keep(before, contrast.before(), "before-", terminal));
          session.afterwards(() -> run.keep(after, contrast.after(), "after-", terminal));
          return new CompareFindings(
              new Evidence(before, contrast.before(), budget.first()),
              new Evidence(after, contrast.after(), budget.first()),
              sides.changes(),
              contrast,
              run.command(name(), words));
        });
  }
}
