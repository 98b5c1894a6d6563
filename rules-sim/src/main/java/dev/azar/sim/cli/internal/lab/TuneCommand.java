package dev.azar.sim.cli.internal.lab;

import dev.azar.data.BadInputException;
import dev.azar.sim.Budget;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.internal.report.TuneFindings;
import dev.azar.sim.study.Tuning;
import dev.azar.sim.study.TuningResult;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "tune",
    description =
        "Finds the value of a setting that meets a target, and confirms it on fresh seeds.",
    footer = {
      "%nExample: azar tune purgatory --set death.steps=1 \\",
      "  --vary death.waryPercent=0..100 --target win=50%%"
    })
public final class TuneCommand extends ScenarioCommand {
  @Option(
      names = "--vary",
      paramLabel = "K=a..b",
      required = true,
      description =
          "A scenario option or a pack path, and where to look. With a..b:step, only those steps.")
  private String vary = "";

  @Option(
      names = "--target",
      paramLabel = "METRIC=X",
      required = true,
      description = "Such as win=50%%, turns=12 or queen/win=0.6.")
  private String target = "";

  @Override
  public int run(Terminal terminal) {
    if (run.only().isPresent()) {
      throw new BadInputException("--trial: one trial cannot tune anything. Use it with azar sim.");
    }
    Tuning tuning = Tuning.of(run.job(), vary, target, LabSession.warnings(terminal));
    Budget budget = run.budget(tuning.first());
    String command = run.command(name(), List.of("--vary", vary, "--target", target));
    return LabSession.conduct(
        terminal,
        run.lab(),
        () -> run.subject(name(), tuning.identity(budget)),
        session -> {
          TuningResult found =
              tuning.run(
                  session,
                  budget,
                  (experiment, result) ->
                      session.afterwards(() -> run.keep(experiment, result, "", terminal)));
          return new TuneFindings(run.job(), tuning, found, run.lab().words(), command);
        });
  }
}
