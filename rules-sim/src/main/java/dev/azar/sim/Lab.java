package dev.azar.sim;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import dev.azar.data.BadInputException;
import dev.azar.sim.internal.output.RunOutput;
import dev.azar.sim.internal.run.Checkpoint;
import dev.azar.sim.internal.run.Engine;
import dev.azar.sim.internal.run.RunProgress;
import dev.azar.sim.internal.run.SparkEngine;
import dev.azar.sim.internal.run.ThreadRunner;
import dev.azar.sim.output.TrialOutput;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs experiments one after another, on threads or on Spark, with the same result wherever they
 * run and however often they are resumed.
 *
 * <pre>{@code
 * try (Lab lab = Lab.onThreads(4)) {
 *   Contrast found = lab.compare(before, after, Budget.of(100_000), done -> {});
 * }
 * }</pre>
 */
public final class Lab implements AutoCloseable {
  private static final TrialOutput NO_OUTPUT = new TrialOutput.Builder().build();
  private static final Metric EVENT_COUNT =
      new Metric("count", "Events in a trial", Metric.Kind.MEAN, 0, Double.POSITIVE_INFINITY, 0, 0);

  private final Engine engine;
  private final boolean local;
  private RunProgress journal = RunProgress.NONE;
  private Consumer<String> notes = note -> {};
  private long resumedTrials;
  private volatile boolean stopped;

  private Lab(Engine engine, boolean local) {
    this.local = local;
    this.engine = engine;
  }

  /** Returns a lab that runs trials on this many threads of this JVM. */
  public static Lab onThreads(int threads) {
    return new Lab(ThreadRunner.onThreads(threads), true);
  }

  /**
   * Returns a lab that runs registered scenarios on a Spark cluster. If Spark is not on the class
   * path, it throws a {@link BadInputException} that says what to install.
   */
  public static Lab onSpark(String master) {
    try {
      return new Lab(SparkEngine.at(master, ExperimentWorkload.FromArchive.INSTANCE), false);
    } catch (NoClassDefFoundError e) {
      throw new BadInputException(
          """
          --master needs Apache Spark 4, which is not on the class path.
          Install it from https://spark.apache.org, and run:
            spark-submit --master URL rules-sim/target/azar.jar sim SCENARIO
          Or let this script fetch it with Maven and run it here:
            rules-sim/spark/submit sim SCENARIO --master 'local[*]'""",
          e);
    }
  }

  /**
   * Saves all later runs to a file about once a second, and resumes any runs that the file already
   * holds. If the file outgrows its limit or can no longer be written, the run goes on and {@code
   * notes} gets a warning.
   *
   * @param subject all that decides which runs will follow, such as an {@link Experiment#identity}.
   *     A file with another subject is refused with a {@link BadInputException}, and left as it is.
   */
  public void checkpoint(Path file, Map<String, String> subject, Consumer<String> notes) {
    journal = Checkpoint.open(file, subject, notes);
    this.notes = notes;
  }

  /**
   * Returns whether this is a checkpoint whose runs began in {@linkplain Job#listOrder list order},
   * as those of release 0.1.0 did. A lab goes on in that order whatever the job says; say it in the
   * job too, to {@linkplain Experiment#replay replay} the same trials.
   */
  public static boolean resumesInListOrder(Path checkpoint) {
    return Checkpoint.beganInListOrder(checkpoint);
  }

  /**
   * Returns the job that resumes a checkpoint. If the job's embedded pack has had a new version
   * since the checkpoint began, that is the same job under the old version; otherwise, and if there
   * is no such file yet, it is the job itself. The scenario must be a registered one.
   */
  public static Job jobToResume(Path checkpoint, Job job) {
    return Checkpoint.underItsPack(checkpoint, job, Scenarios.named(job.scenario()).packType());
  }

  /**
   * Runs an experiment. If any trial throws, this throws a {@link TrialFailedException} for the
   * earliest.
   *
   * @param progress told, from any thread, of each batch of trials that is done
   */
  public Result run(Experiment experiment, Budget budget, LongConsumer progress) {
    return run(experiment, budget, NO_OUTPUT, progress);
  }

  /**
   * Runs an experiment, and gives its single trials too. A {@link BadInputException} refuses that
   * on Spark or with a checkpoint, before any trial. If a file cannot be written, the run stops,
   * and the same exception says where the file ends.
   */
  public Result run(
      Experiment experiment, Budget budget, TrialOutput output, LongConsumer progress) {
    List<Experiment> alone = List.of(experiment);
    try (RunOutput open = open(output, alone, budget)) {
      return explained(
          fill(alone, budget, open, worker -> worker.result(0), progress).result(0), open, 0);
    }
  }

  /**
   * Runs two experiments on the same seeds, and compares them trial by trial. The budget's test is
   * applied to the differences.
   */
  public Contrast compare(
      Experiment before, Experiment after, Budget budget, LongConsumer progress) {
    return compare(before, after, budget, NO_OUTPUT, progress);
  }

  /** Compares two experiments, and gives their single trials too, with both sides on each row. */
  public Contrast compare(
      Experiment before,
      Experiment after,
      Budget budget,
      TrialOutput output,
      LongConsumer progress) {
    checkArgument(output.events().isEmpty(), "a comparison writes no events; run each side alone");
    List<Experiment> sides = List.of(before, after);
    try (RunOutput open = open(output, sides, budget)) {
      Contrast found =
          fill(sides, budget, open, worker -> worker.contrast().changes(), progress).contrast();
      return new Contrast(
          explained(found.before(), open, 0),
          explained(found.after(), open, 1),
          found.metrics(),
          found.groups());
    }
  }

  /**
   * Makes this run and any later one return soon, with the trials done so far. Any thread may call
   * it.
   */
  public void stop() {
    stopped = true;
  }

  /** Returns whether {@link #stop} has been called. */
  public boolean isStopped() {
    return stopped;
  }

  /**
   * Returns how many trials its runs have taken from the checkpoint. Their progress counts these
   * trials too.
   */
  public long resumedTrials() {
    return resumedTrials;
  }

  /** Saves the checkpoint, if there is one, and leaves the cluster. */
  @Override
  public void close() {
    try (engine) {
      journal.save();
    }
  }

  private @Nullable RunOutput open(TrialOutput output, List<Experiment> sides, Budget budget) {
    if (output.isEmpty()) {
      return null;
    }
    if (!local || journal != RunProgress.NONE) {
      throw new BadInputException(
          "rows, events and explanations need every trial, but Spark and checkpoints keep only totals.");
    }
    return new RunOutput(output, Lists.transform(sides, Experiment::layout), budget.first());
  }

  private static Result explained(Result result, @Nullable RunOutput output, int side) {
    return output == null
        ? result
        : ImmutableResult.builder()
            .from(result)
            .explanation(output.explanation(side, EVENT_COUNT))
            .build();
  }

  private TrialWorker fill(
      List<Experiment> experiments,
      Budget budget,
      @Nullable RunOutput output,
      Function<TrialWorker, Result> summary,
      LongConsumer progress) {
    ExperimentWorkload workload =
        new ExperimentWorkload(
            experiments.stream().map(this::inResumedOrder).toList(), Optional.ofNullable(output));
    BooleanSupplier mustStop = () -> stopped || (output != null && output.hasFailed());
    TrialWorker worker = workload.newWorker();
    journal.begin(workload, budget, worker);
    if (journal.keepsListOrder() && worker.hidesCappedTrials()) {
      notes.accept(
          "The checkpoint does not say which of its trials stopped at a cap, so they are run again.");
      worker = workload.newWorker();
    }
    resumedTrials += worker.trials();
    progress.accept(worker.trials());
    while (!mustStop.getAsBoolean() && !isDone(worker, budget, summary)) {
      long from = budget.first() + worker.trials();
      long to = budget.first() + budget.nextStop(worker.trials());
      engine
          .run(workload, from, to, () -> mustStop.getAsBoolean() || journal.isDue(), progress)
          .forEach(worker::add);
      journal.note(worker);
    }
    return worker;
  }

  private Experiment inResumedOrder(Experiment experiment) {
    Job job = experiment.job();
    return journal.keepsListOrder() && experiment.hasCycle() && !job.listOrder()
        ? experiment.preparedFor(new Job.Builder().from(job).listOrder(true).build(), notes)
        : experiment;
  }

  private static boolean isDone(
      TrialWorker worker, Budget budget, Function<TrialWorker, Result> summary) {
    return worker.trials() >= budget.trials()
        || (budget.looksAt(worker.trials())
            && budget.enough().orElseThrow().test(summary.apply(worker)));
  }
}
