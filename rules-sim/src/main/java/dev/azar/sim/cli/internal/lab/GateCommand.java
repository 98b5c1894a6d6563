package dev.azar.sim.cli.internal.lab;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.azar.sim.Job;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.cli.internal.Usage;
import dev.azar.sim.internal.report.GateFindings;
import dev.azar.sim.study.Gate;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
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

  @Override
  public int run(Terminal terminal) {
    boolean listOrder = lab.listOrder();
    UnaryOperator<Job> asTyped =
        job ->
            new Job.Builder()
                .from(lab.resuming(job))
                .seed(lab.seed().orElse(job.seed()))
                .listOrder(listOrder)
                .build();
    Gate gate = Gate.read(file, asTyped, lab::budget, LabSession.warnings(terminal));
    List<String> words = Lists.newArrayList("azar", name(), file.toString());
    lab.seed().ifPresent(seed -> words.addAll(List.of("--seed", seed)));
    if (listOrder) {
      words.add("--list-order");
    }
    words.addAll(lab.words());
    return LabSession.conduct(
        terminal,
        lab,
        () ->
            ImmutableMap.<String, String>builder()
                .putAll(gate.identity())
                .put("the command", name())
                .buildOrThrow(),
        session -> new GateFindings(file.toString(), gate.run(session), Usage.line(words)));
  }
}
