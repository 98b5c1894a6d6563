package dev.azar.sim.cli.internal.lab;

import dev.azar.sim.Budget;
import dev.azar.sim.Job;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.internal.report.SweepFindings;
import dev.azar.sim.internal.study.SweepAxis;
import dev.azar.sim.study.Sweep;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "sweep",
    description = "Runs a scenario once for each value of a setting, on the same seeds.",
    footer = {
      "%nExample: azar sweep purgatory --vary death.steps=1,2 \\",
      "  --vary death.waryPercent=0..100:25"
    })
public final class SweepCommand extends ScenarioCommand {

  @Option(
      names = "--vary",
      paramLabel = "K=VALUES",
      required = true,
      description =
          "A scenario option, a pack path or \"pack\", with a..b, a..b:step or x,y,z. Two make a grid, of 1,000 runs at most.")
  private List<String> vary = new ArrayList<>();

  @Option(
      names = "--metric",
      paramLabel = "NAME",
      split = ",",
      description =
          "What the table, the CSV and the report show, such as win or queen/win. Default: the first five; in CSV, all.")
  private List<String> metrics = new ArrayList<>();

  @Override
  public int run(Terminal terminal) {
    Job job = run.job();
    Sweep sweep = Sweep.of(job, vary, run.lab()::resuming, LabSession.warnings(terminal));
    metrics.forEach(sweep.first()::metric);
    Budget budget = run.budget(sweep.first());
    List<String> words = new ArrayList<>();
    vary.forEach(
        text ->
            words.addAll(
                List.of(
                    "--vary",
                    SweepAxis.parse(text).resumed(job, run.lab()::resuming).orElse(text))));
    metrics.forEach(metric -> words.addAll(List.of("--metric", metric)));
    return LabSession.conduct(
        terminal,
        run.lab(),
        () -> run.subject(name(), sweep.identity()),
        session -> {
          List<Sweep.Point> points =
              sweep.run(
                  session,
                  budget,
                  (point, experiment) ->
                      run.keep(experiment, point.result(), point.label() + "-", terminal));
          return new SweepFindings(sweep.axes(), points, metrics, run.command(name(), words));
        });
  }
}
