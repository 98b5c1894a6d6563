package dev.azar.bench;

import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Lab;
import dev.azar.sim.output.TrialOutput;
import dev.azar.sim.text.Figures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/**
 * What {@code --rows} and {@code --explain} cost. That they cost nothing when they are off shows in
 * the runner's own cost, which {@link PurgatoryBench} measures against a plain loop.
 */
public class OutputBench implements Comparison {
  private static final Duration WARM_UP = Duration.ofSeconds(2);

  @Override
  public List<Row> rows(Scores scores) throws IOException {
    Path file = Files.createTempFile("rows", ".csv");
    try {
      return List.of(
          row(
              "`--rows` as CSV",
              "purgatory",
              10_000,
              new TrialOutput.Builder().rows(file).build(),
              "2×"),
          row("`--explain`", "duel", 390, new TrialOutput.Builder().explain(true).build(), "1.5×"));
    } finally {
      Files.delete(file);
    }
  }

  private static Row row(
      String work, String scenario, int trials, TrialOutput output, String most) {
    Experiment experiment =
        Experiment.prepare(new Job.Builder().scenario(scenario).build(), warning -> {});
    try (Lab lab = Lab.onThreads(1)) {
      Supplier<?> plain = () -> lab.run(experiment, Budget.of(trials), done -> {});
      Supplier<?> asked = () -> lab.run(experiment, Budget.of(trials), output, done -> {});
      Race race = new Race(trials, WARM_UP, List.of(plain, asked));
      return new Row(
          work + ", for `" + scenario + "`",
          Figures.fixed(race.speed(asked), 0) + " trials/s",
          Figures.fixed(race.ratio(plain, asked), 2) + "× the time of a plain run",
          "at most " + most);
    }
  }
}
