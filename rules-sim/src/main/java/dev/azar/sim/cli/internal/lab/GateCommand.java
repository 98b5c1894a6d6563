package dev.azar.sim.cli.internal.lab;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.pack.Documents;
import dev.azar.kernel.InvalidValueException;
import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Scenarios;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.cli.internal.Usage;
import dev.azar.sim.internal.report.EstimateText;
import dev.azar.sim.internal.report.GateFindings;
import dev.azar.sim.internal.study.Band;
import dev.azar.sim.internal.study.GateFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "gate",
    description = "Checks a YAML file of balance expectations. It exits with 1 unless all pass.",
    footer = {
      "%nA gate file:",
      "  checks:",
      "    - scenario: purgatory",
      "      pack: ordeal",
      "      expect: {win: 40%%..60%%, queen/turns: at most 12}",
      "%nExample: azar gate balance.yaml"
    })
public final class GateCommand implements Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description = "The expectations. -n and --seed override those of every check.")
  private Path file = Path.of("");

  @Mixin private LabOptions lab = new LabOptions();

  private record Prepared(GateFile.Check check, Experiment experiment, Budget budget) {}

  @Override
  public int run(Terminal terminal) {
    List<Prepared> checks =
        prepare(Documents.read(InputFile.of(file), GateFile.class), LabSession.warnings(terminal));
    List<String> words = Lists.newArrayList("azar", name(), file.toString());
    lab.seed().ifPresent(seed -> words.addAll(List.of("--seed", seed)));
    if (lab.listOrder()) {
      words.add("--list-order");
    }
    words.addAll(lab.words());
    return LabSession.conduct(
        terminal,
        lab,
        () -> subject(checks),
        session ->
            new GateFindings(
                file.toString(),
                checks.stream()
                    .map(
                        each ->
                            new GateFindings.CheckRun(
                                each.check(),
                                each.experiment(),
                                session.run(
                                    each.check().scenario(), each.experiment(), each.budget())))
                    .toList(),
                Usage.line(words)));
  }

  /** All before any runs, so that one look lists every fault. */
  private List<Prepared> prepare(GateFile gate, Consumer<String> warnings) {
    List<Prepared> prepared = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    boolean listOrder = lab.listOrder();
    for (int i = 0; i < gate.checks().size(); i++) {
      GateFile.Check check = gate.checks().get(i);
      String place = file + ": check " + (i + 1) + " (" + check.title() + "): ";
      try {
        Job job =
            new Job.Builder()
                .from(check.job(file))
                .seed(lab.seed().orElse(check.seed()))
                .listOrder(listOrder)
                .build();
        Experiment experiment = Experiment.prepare(job, warnings);
        check
            .expect()
            .forEach(
                (name, band) ->
                    faultIn(experiment, name, band).ifPresent(fault -> faults.add(place + fault)));
        prepared.add(
            new Prepared(
                check,
                experiment,
                lab.budget(
                    experiment,
                    check.trials().orElse(Scenarios.named(check.scenario()).defaultTrials()))));
      } catch (BadInputException | InvalidValueException | java.nio.file.InvalidPathException e) {
        faults.add(place + e.getMessage());
      }
    }
    if (!faults.isEmpty()) {
      throw new BadInputException(String.join("\n", faults));
    }
    return prepared;
  }

  private static Optional<String> faultIn(Experiment experiment, String name, Band band) {
    try {
      boolean pastOne = band.least() > 1 || (band.most() > 1 && Double.isFinite(band.most()));
      return EstimateText.isPercent(experiment.metric(name)) && pastOne
          ? Optional.of(
              name
                  + " is a rate, from 0 to 1, but is expected at "
                  + band
                  + ". For a percentage, add %.")
          : Optional.empty();
    } catch (BadInputException e) {
      return Optional.ofNullable(e.getMessage());
    }
  }

  private Map<String, String> subject(List<Prepared> checks) {
    Map<String, String> subject = new TreeMap<>(ImmutableMap.of("the command", name()));
    for (int i = 0; i < checks.size(); i++) {
      String place = "in check " + (i + 1) + ", ";
      checks
          .get(i)
          .experiment()
          .identity()
          .forEach((key, value) -> subject.put(place + key, value));
    }
    return subject;
  }
}
