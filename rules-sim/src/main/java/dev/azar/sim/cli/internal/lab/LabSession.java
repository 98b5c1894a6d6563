package dev.azar.sim.cli.internal.lab;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.SafeFiles;
import dev.azar.data.internal.Precedence;
import dev.azar.sim.Budget;
import dev.azar.sim.Contrast;
import dev.azar.sim.Experiment;
import dev.azar.sim.Lab;
import dev.azar.sim.Result;
import dev.azar.sim.Scenario;
import dev.azar.sim.Scenarios;
import dev.azar.sim.TrialFailedException;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.cli.internal.Interruption;
import dev.azar.sim.cli.internal.ProgressDisplay;
import dev.azar.sim.cli.internal.Usage;
import dev.azar.sim.internal.report.EstimateText;
import dev.azar.sim.internal.report.Findings;
import dev.azar.sim.internal.study.Precision;
import dev.azar.sim.output.TrialOutput;
import dev.azar.sim.study.Skill;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.JsonText;
import dev.azar.sim.text.Plain;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/**
 * Runs the trials of one command. It shows progress, handles Ctrl-C and failed trials, and prints
 * the result in the chosen format.
 */
public final class LabSession implements Skill.Runner {
  /** This is the exit status that a shell reports for a program that Ctrl-C ended. */
  private static final int INTERRUPTED = 130;

  private final Terminal terminal;
  private final LabOptions options;
  private final Lab lab;
  private final AtomicLong trials = new AtomicLong();
  private final List<Runnable> afterwards = new ArrayList<>();
  private final Set<String> probed = new HashSet<>();
  private final List<String> fileNotes = new ArrayList<>();
  private long nanos;

  private LabSession(Terminal terminal, LabOptions options, Lab lab) {
    this.terminal = terminal;
    this.options = options;
    this.lab = lab;
  }

  /**
   * Runs the command's trials, prints the result in the chosen format, and returns the exit status.
   *
   * @param subject what a checkpoint must agree in; it reads files, so it is asked for only if
   *     there is one
   */
  public static int conduct(
      Terminal terminal,
      LabOptions options,
      Supplier<Map<String, String>> subject,
      Function<LabSession, Findings> study) {
    Lab lab = options.open();
    Interruption interruption =
        new Interruption(
            lab::stop, () -> terminal.note("Interrupted, in a trial that did not end."));
    try (interruption;
        lab) {
      if (options.checkpoint().isPresent()) {
        Map<String, String> whole = new TreeMap<>(subject.get());
        if (!options.precisions().isEmpty()) {
          whole.put("--until", Joiner.on(' ').join(options.precisions()));
        }
        lab.checkpoint(options.checkpoint().get(), whole, terminal::note);
      }
      LabSession session = new LabSession(terminal, options, lab);
      return session.give(study.apply(session));
    } catch (TrialFailedException e) {
      terminal.note(
          "azar: " + e.getMessage() + "\nRepeat it with: " + Usage.commandFor(e.job(), e.trial()));
      return Subcommand.FAILED;
    }
  }

  /** Returns a listener that prints each warning once, however many experiments give it. */
  static Consumer<String> warnings(Terminal terminal) {
    Set<String> given = new HashSet<>();
    return warning -> {
      if (given.add(warning)) {
        terminal.warn(warning);
      }
    };
  }

  @Override
  public Result run(String task, Experiment experiment, Budget budget) {
    return run(task, experiment, budget, new TrialOutput.Builder().build());
  }

  Result run(String task, Experiment experiment, Budget budget, TrialOutput output) {
    Result result =
        watched(task, budget, progress -> lab.run(experiment, budget, noted(output), progress));
    warnIfWide(result, budget);
    warnIfCycledByHand(experiment, result);
    return result;
  }

  @Override
  public Contrast compare(String task, Experiment before, Experiment after, Budget budget) {
    return compare(task, before, after, budget, new TrialOutput.Builder().build());
  }

  Contrast compare(
      String task, Experiment before, Experiment after, Budget budget, TrialOutput output) {
    Contrast contrast =
        watched(
            task, budget, progress -> lab.compare(before, after, budget, noted(output), progress));
    warnIfWide(contrast.changes(), budget);
    warnIfCycledByHand(before, contrast.before());
    return contrast;
  }

  @Override
  public boolean isStopped() {
    return lab.isStopped();
  }

  /**
   * Puts off a task until the result is printed, so that the task's failure cannot lose the result.
   */
  public void afterwards(Runnable chore) {
    afterwards.add(chore);
  }

  /** The notes on its files wait until the progress bar has left the terminal. */
  private TrialOutput noted(TrialOutput output) {
    return new TrialOutput.Builder().from(output).notes(fileNotes::add).build();
  }

  private <T> T watched(String task, Budget budget, Function<LongConsumer, T> run) {
    long started = System.nanoTime();
    long resumed = lab.resumedTrials();
    try (ProgressDisplay progress =
        new ProgressDisplay(terminal, task, budget.enough().isPresent() ? -1 : budget.trials())) {
      return run.apply(
          done -> {
            trials.addAndGet(done);
            progress.advance(done);
          });
    } catch (TrialFailedException e) {
      // Whoever repeats one trial is looking for the bug.
      if (budget.trials() == 1) {
        terminal.note(Throwables.getStackTraceAsString(requireNonNull(e.getCause())));
      }
      throw e;
    } finally {
      trials.addAndGet(resumed - lab.resumedTrials());
      nanos += System.nanoTime() - started;
      fileNotes.forEach(terminal::note);
      fileNotes.clear();
    }
  }

  private void warnIfWide(Result result, Budget budget) {
    for (Precision precision : options.precisions()) {
      if (result.trials() == budget.trials() && !precision.isMet(result)) {
        terminal.warn(
            "--until "
                + precision
                + " was not reached in "
                + EstimateText.trials(result.trials())
                + (precision.lacksEvents(result) ? ", which had too few events" : "")
                + ". Raise -n.");
      }
    }
  }

  /** Our own scenarios use a cycle, and an author has seen to it that the usual run is fair. */
  private void warnIfCycledByHand(Experiment experiment, Result result) {
    String name = experiment.job().scenario();
    if (result.trials() < 2 || lab.isStopped() || !probed.add(name)) {
      return;
    }
    Scenario<?, ?> scenario = Scenarios.named(name);
    if (Precedence.isOutsiders(scenario.getClass())
        && result.trials() < scenario.defaultTrials()
        && experiment.cyclesByHand(scenario.defaultTrials())) {
      terminal.warn(
          "A trial of "
              + name
              + " depends on its number. If it picks from a list that way, a run that ends within"
              + " a round favours the head of the list. Plan.cycle is fair at any length.");
    }
  }

  private int give(Findings findings) {
    boolean interrupted = lab.isStopped();
    terminal.println(
        switch (options.format()) {
          case TABLE -> findings.table();
          case JSON ->
              JsonText.of(
                  interrupted
                      ? ImmutableMap.builder()
                          .put("interrupted", true)
                          .putAll(findings.json())
                          .buildOrThrow()
                      : findings.json());
          case CSV -> findings.csv().stream().map(Plain::csvRow).collect(joining("\n"));
        });
    double seconds = Math.max(1, nanos) / 1e9;
    double rate = trials.get() / seconds;
    terminal.note(
        "Took "
            + Figures.fixed(seconds, 2)
            + " s: "
            + Figures.fixed(rate, rate > 0 && rate < 10 ? 2 : 0)
            + " trials a second.");
    if (interrupted) {
      terminal.note(
          "Interrupted: that is what is known so far. "
              + (options.checkpoint().isPresent()
                  ? "The same command resumes it."
                  : "With --checkpoint FILE a run can be resumed."));
    }
    options
        .report()
        .ifPresent(file -> afterwards.add(0, () -> report(findings, interrupted, file)));
    if (!doChores()) {
      return Subcommand.BAD_INPUT;
    }
    return interrupted ? INTERRUPTED : findings.status();
  }

  private void report(Findings findings, boolean interrupted, Path file) {
    SafeFiles.write(file, findings.page().html(interrupted));
    terminal.note("Wrote " + file + ".");
  }

  /**
   * Runs the tasks that were put off, and returns whether all succeeded. One that fails does not
   * stop the others.
   */
  private boolean doChores() {
    boolean well = true;
    for (Runnable chore : afterwards) {
      try {
        chore.run();
      } catch (BadInputException e) {
        terminal.note(Strings.nullToEmpty(e.getMessage()));
        well = false;
      }
    }
    return well;
  }
}
