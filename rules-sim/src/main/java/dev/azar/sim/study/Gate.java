package dev.azar.sim.study;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.pack.Documents;
import dev.azar.kernel.InvalidValueException;
import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Lab;
import dev.azar.sim.Result;
import dev.azar.sim.Scenarios;
import dev.azar.sim.internal.report.EstimateText;
import dev.azar.sim.internal.study.GateFile;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The checks of a gate file: runs, and the bands in which their metrics are expected. */
public final class Gate {
  private record Prepared(GateFile.Check check, Experiment experiment, Budget budget) {}

  private final List<Prepared> checks;

  private Gate(List<Prepared> checks) {
    this.checks = checks;
  }

  /** Reads a gate file and prepares every check, so that one exception lists all the faults. */
  public static Gate read(Path file, Consumer<String> warnings) {
    return read(file, job -> job, (experiment, trials) -> Budget.of(trials), warnings);
  }

  /**
   * Reads a gate file, to be run with another seed or other numbers of trials.
   *
   * @param jobs gives a check's job, from the one that the file describes
   * @param budgets gives a check's budget, from its experiment and the trials that it asks for
   */
  public static Gate read(
      Path file,
      UnaryOperator<Job> jobs,
      BiFunction<Experiment, Long, Budget> budgets,
      Consumer<String> warnings) {
    GateFile gate = Documents.read(InputFile.of(file), GateFile.class);
    List<Prepared> prepared = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    for (int i = 0; i < gate.checks().size(); i++) {
      GateFile.Check check = gate.checks().get(i);
      String place = file + ": check " + (i + 1) + " (" + check.title() + "): ";
      try {

        Experiment experiment = Experiment.prepare(jobs.apply(check.job(file)), warnings);
        check
            .expect()
            .forEach(
                (name, band) ->
                    faultIn(experiment, name, band).ifPresent(fault -> faults.add(place + fault)));
        long trials = check.trials().orElse(Scenarios.named(check.scenario()).defaultTrials());
        prepared.add(new Prepared(check, experiment, budgets.apply(experiment, trials)));
      } catch (BadInputException | InvalidValueException | InvalidPathException e) {
        faults.add(place + e.getMessage());
      }
    }
    if (!faults.isEmpty()) {
      throw new BadInputException(String.join("\n", faults));
    }
    return new Gate(prepared);
  }

  /** Returns all that decides what the trials give, for {@link Lab#checkpoint}. */
  public ImmutableMap<String, String> identity() {
    ImmutableMap.Builder<String, String> identity = ImmutableMap.builder();
    for (int i = 0; i < checks.size(); i++) {
      String place = "in check " + (i + 1) + ", ";
      checks
          .get(i)
          .experiment()
          .identity()
          .forEach((key, value) -> identity.put(place + key, value));
    }
    return identity.buildOrThrow();
  }

  /** Runs every check, and judges its expectations. */
  public GateResult run(TrialRunner runner) {
    return new GateResult(
        checks.stream().map(each -> run(each, runner)).collect(toImmutableList()));
  }

  private static GateResult.CheckRun run(Prepared prepared, TrialRunner runner) {
    GateFile.Check check = prepared.check();
    Result result = runner.run(check.scenario(), prepared.experiment(), prepared.budget());
    return new GateResult.CheckRun(
        check.title(),
        prepared.experiment().job(),
        result,
        check.expect().entrySet().stream()
            .sorted(Comparator.comparing(expected -> expected.getKey().contains("/")))
            .map(
                expected ->
                    new GateResult.Expectation(
                        expected.getKey(), expected.getValue(), result.find(expected.getKey())))
            .collect(toImmutableList()));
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
}
