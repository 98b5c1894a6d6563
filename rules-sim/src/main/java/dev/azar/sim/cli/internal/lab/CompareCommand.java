package dev.azar.sim.cli.internal.lab;

import com.google.common.collect.Maps;
import dev.azar.sim.Budget;
import dev.azar.sim.Contrast;
import dev.azar.sim.Experiment;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.internal.report.CompareFindings;
import dev.azar.sim.internal.study.JobChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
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

  @Override
  public int run(Terminal terminal) {
    List<JobChange> settings =
        Stream.concat(changes.stream(), further.stream())
            .map(text -> JobChange.parse("--change", text, "death.steps=1"))
            .toList();
    Consumer<String> warnings = LabSession.warnings(terminal);
    Experiment before = Experiment.prepare(run.job(), warnings);
    Experiment after = JobChange.prepare(run.job(), settings, warnings);
    Budget budget = run.budget(before);
    List<String> words =
        settings.stream().flatMap(setting -> Stream.of("--change", setting.toString())).toList();
    return LabSession.conduct(
        terminal,
        run.lab(),
        () -> subject(before, after),
        session -> {
          Contrast contrast = session.compare(before, after, budget);
          session.afterwards(() -> run.keep(before, contrast.before(), "before-", terminal));
          session.afterwards(() -> run.keep(after, contrast.after(), "after-", terminal));
          return new CompareFindings(
              before.job(), after.job(), settings, contrast, run.command(name(), words));
        });
  }

  private Map<String, String> subject(Experiment before, Experiment after) {
    Map<String, String> subject = run.subject(name(), before);
    Maps.difference(before.identity(), after.identity())
        .entriesDiffering()
        .forEach((key, values) -> subject.put("after the change, " + key, values.rightValue()));
    Maps.difference(before.identity(), after.identity())
        .entriesOnlyOnRight()
        .forEach((key, value) -> subject.put("after the change, " + key, value));
    return subject;
  }
}
