package dev.azar.sim.cli.internal.lab;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.math.LongMath;
import dev.azar.data.BadInputException;
import dev.azar.kernel.Names;
import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.Result;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.internal.report.SweepFindings;
import dev.azar.sim.internal.study.JobChange;
import dev.azar.sim.internal.study.SweepAxis;
import dev.azar.sim.text.Figures;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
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
  private static final int MOST_RUNS = 1_000;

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
    List<SweepAxis> axes = axes();
    List<List<JobChange>> points =
        Lists.cartesianProduct(Lists.transform(axes, SweepAxis::settings));
    Consumer<String> warnings = LabSession.warnings(terminal);
    Map<String, Experiment> tried = new LinkedHashMap<>();
    for (int axis = 0; axis < axes.size(); axis++) {
      for (JobChange setting : axes.get(axis).doubtful()) {
        List<JobChange> point = new ArrayList<>(points.get(0));
        point.set(axis, setting);
        tried.computeIfAbsent(
            SweepFindings.label(point), unused -> JobChange.prepare(run.job(), point, warnings));
      }
    }
    Experiment first = tried.values().iterator().next();
    metrics.forEach(first::metric);
    Budget budget = run.budget(first);
    List<String> words = new ArrayList<>();
    vary.forEach(text -> words.addAll(List.of("--vary", text)));
    metrics.forEach(metric -> words.addAll(List.of("--metric", metric)));
    return LabSession.conduct(
        terminal,
        run.lab(),
        () -> subject(first, tried),
        session -> {
          List<SweepFindings.Row> rows = new ArrayList<>();
          for (List<JobChange> point : points) {
            String label = SweepFindings.label(point);
            Experiment experiment =
                Objects.requireNonNullElseGet(
                    tried.get(label), () -> JobChange.prepare(run.job(), point, warnings));
            Result result =
                session.run((rows.size() + 1) + " of " + points.size(), experiment, budget);
            rows.add(new SweepFindings.Row(point, result));
            if (session.isStopped()) {
              break;
            }
            run.keep(experiment, result, label + "-", terminal);
          }
          return new SweepFindings(axes, rows, metrics, run.command(name(), words));
        });
  }

  private List<SweepAxis> axes() {
    List<SweepAxis> axes = vary.stream().map(SweepAxis::parse).toList();
    if (axes.size() > 2
        || axes.stream().map(axis -> Names.folded(axis.key())).distinct().count() < axes.size()) {
      throw new BadInputException("--vary: a sweep varies one setting, or two different ones.");
    }
    long runs = axes.stream().mapToLong(SweepAxis::size).reduce(1, LongMath::saturatedMultiply);
    if (runs > MOST_RUNS) {
      throw new BadInputException(
          "--vary: that makes "
              + Figures.count(runs)
              + " runs, and the limit is "
              + Figures.count(MOST_RUNS)
              + ". Take a larger step, as in 0..100:10, or let azar tune find the value.");
    }
    return axes;
  }

  /** Listed values may name packs and files, whose content counts. */
  private Map<String, String> subject(Experiment first, Map<String, Experiment> tried) {
    Map<String, String> subject = run.subject(name(), first);
    subject.put("--vary", String.join(" ", vary));
    tried.forEach(
        (label, experiment) ->
            Maps.difference(first.identity(), experiment.identity())
                .entriesDiffering()
                .forEach(
                    (key, values) -> subject.put("at " + label + ", " + key, values.rightValue())));
    return subject;
  }
}
