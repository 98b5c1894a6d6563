package dev.azar.sim;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Options;
import dev.azar.data.Recording;
import dev.azar.data.pack.Pack;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.PackRef;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.sim.internal.run.BotOptions;
import dev.azar.sim.internal.run.Checkpoint;
import dev.azar.sim.internal.run.LineupDraft;
import dev.azar.sim.internal.stats.CellLayout;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;

/**
 * A {@link Job} that is ready to run. Its pack is loaded, its files are read, and its metrics are
 * declared.
 */
public final class Experiment {
  /**
   * One step of a trial, in words.
   *
   * @param seat who acted, in a game
   * @param sentences its events, secrets included
   */
  public record Told(long step, Optional<Seat> seat, ImmutableList<String> sentences) {}

  private final Job job;
  private final JobInputs inputs;
  private final PackRef pack;
  private final Function<Job, Function<Plan, Trial>> preparer;
  private final CellLayout layout;
  private final Trial trial;
  private final Rng seed;
  private final boolean hasCycle;
  private final ImmutableMap<String, String> described;
  private final ImmutableList<Result.Curve> curves;
  private final BotOptions botOptions;
  private final Lineup lineup;
  private final ImmutableMap<String, Bot<?, ?>> bots;

  private Experiment(
      Job job,
      JobInputs inputs,
      PackRef pack,
      BotOptions botOptions,
      Function<Job, Function<Plan, Trial>> preparer,
      Consumer<String> warnings) {
    this.job = job;
    this.inputs = inputs;
    this.pack = pack;
    this.preparer = preparer;
    this.seed = Rng.parse(job.seed());
    LineupDraft seats =
        new LineupDraft(
            job.scenario(),
            botOptions.forScenario(job.options()),
            botOptions.forLab(job.options()));
    Plan plan = new Plan(seed, job.listOrder(), seats, warnings);
    plan.readsPackFrom(inputs.pack(), job.pack().overrides());
    this.trial = preparer.apply(job).apply(plan);
    this.botOptions = botOptions;
    this.lineup = seats.finish();
    this.bots = seats.offered();
    this.layout = plan.layout();
    this.hasCycle = plan.hasCycle();
    this.curves = plan.curves();
    ImmutableMap.Builder<String, String> given = ImmutableMap.builder();
    job.options().forEach((name, value) -> given.put("--" + name, value));
    this.described = given.putAll(plan.inputs()).buildKeepingLast();
  }

  /** Prepares a job for a registered scenario. Bad input throws a {@link BadInputException}. */
  public static Experiment prepare(Job job, Consumer<String> warnings) {
    return prepare(Scenarios.named(job.scenario()), job, warnings);
  }

  /** Prepares a job for a scenario that need not be registered. */
  public static <P, O> Experiment prepare(
      Scenario<P, O> scenario, Job job, Consumer<String> warnings) {
    PackFiles packFiles = PackFiles.find(scenario.packType(), job.pack().source());
    return prepare(scenario, job, packFiles, InputFile::named, warnings);
  }

  static <P, O> Experiment prepare(
      Scenario<P, O> scenario,
      Job job,
      PackFiles packFiles,
      Function<String, InputFile> opener,
      Consumer<String> warnings) {
    SortedMap<String, InputFile> files = new TreeMap<>();
    BotOptions botOptions = Scenarios.botOptions(scenario);
    O options =
        Options.bind(
            scenario.options(),
            botOptions.forScenario(job.options()),
            name -> files.computeIfAbsent(name, opener));
    Pack<P> pack = Packs.load(scenario.packType(), packFiles, job.pack().overrides());
    JobInputs inputs = new JobInputs(packFiles, ImmutableSortedMap.copyOfSorted(files));
    return new Experiment(
        job,
        inputs,
        pack.ref(),
        botOptions,
        other -> {
          O chosen =
              other.options().equals(job.options())
                  ? options
                  : Options.bind(
                      scenario.options(), botOptions.forScenario(other.options()), inputs::opened);
          return plan -> scenario.prepare(pack.content(), chosen, plan);
        },
        warnings);
  }

  /** Returns the job that it was prepared from. */
  public Job job() {
    return job;
  }

  /** Returns who plays its trials. */
  public Lineup lineup() {
    return lineup;
  }

  /** Returns every bot of its game by name, or none if the scenario took none from its plan. */
  public ImmutableMap<String, Bot<?, ?>> bots() {
    return bots;
  }

  /** Returns the metrics that the scenario declared, in order. */
  public ImmutableList<Metric> metrics() {
    return layout.metrics();
  }

  /**
   * Returns the declared metric that a name such as {@code win} or {@code queen/win} stands for. If
   * there is none, it throws a {@link BadInputException} that suggests the nearest name.
   */
  public Metric metric(String name) {
    Map<String, Metric> known = new LinkedHashMap<>();
    metrics().forEach(metric -> known.put(metric.name(), metric));
    for (String group : layout.groups()) {
      metrics().forEach(metric -> known.put(group + "/" + metric.name(), metric));
    }
    Metric metric = known.get(name);
    if (metric == null) {
      throw new BadInputException(
          job.scenario()
              + " has no metric \""
              + name
              + "\"."
              + Names.didYouMean(name, known.keySet()));
    }
    return metric;
  }

  /**
   * Returns everything that decides what its trials give, under names that suit an error message. A
   * file is identified by its content.
   */
  public ImmutableMap<String, String> identity() {
    ImmutableMap.Builder<String, String> identity = ImmutableMap.builder();
    identity
        .put("the scenario", job.scenario())
        .put("--seed", job.seed())
        .put("the pack's hash", pack.hash());
    if (inputs.pack().folderOf(job.pack()).isEmpty() && inputs.pack().origin().contains("@")) {
      identity.put(Checkpoint.PACK_VERSION, inputs.pack().origin());
    }
    job.options()
        .forEach(
            (name, value) ->
                identity.put(
                    "--" + name,
                    inputs.files().containsKey(value)
                        ? "a file with the hash " + inputs.hashOf(value)
                        : value));
    return identity.buildKeepingLast();
  }

  /** Runs trials 0 to {@code trials - 1}. The result does not depend on the number of threads. */
  public Result run(long trials, int threads) {
    return run(0, trials, threads, done -> {});
  }

  /**
   * Runs the trials from {@code first}, up to but not including {@code end}. If any trial throws,
   * this throws a {@link TrialFailedException} for the earliest.
   *
   * @param progress told, from any thread, of each batch of trials that is done
   */
  public Result run(long first, long end, int threads, LongConsumer progress) {
    return Lab.onThreads(threads).run(this, Budget.of(end - first).from(first), progress);
  }

  /** Runs one trial again and returns its replay, or nothing if the scenario records none. */
  public Optional<Recording> replay(long number) {
    Recorder recorder = new Recorder(layout, true);
    runTrial(number, recorder);
    return recorder.replay(pack);
  }

  /** Runs one trial again, and tells the listener of each step that has something worth telling. */
  public void tell(long number, Consumer<Told> listener) {
    AtomicLong steps = new AtomicLong();
    Recorder recorder = new Recorder(layout, false);
    recorder.reportStepsTo(
        step -> {
          steps.incrementAndGet();
          ImmutableList<String> sentences =
              step.sentences().stream().filter(each -> !each.isEmpty()).collect(toImmutableList());
          if (!sentences.isEmpty()) {
            listener.accept(new Told(steps.get(), step.actor(), sentences));
          }
        });
    runTrial(number, recorder);
  }

  /**
   * Returns whether its trials seem to depend on their numbers without a {@link Cycle}, so that a
   * short run may be no fair sample. It plays up to 32 trials to find out, with numbers below this
   * count.
   */
  public boolean cyclesByHand(long usualTrials) {
    return !hasCycle && TrialNumberProbe.findsDependence(this, usualTrials);
  }

  /**
   * Prepares the same job with these options added or changed, without loading its pack again. They
   * may name only the files that this job names.
   */
  public Experiment withOptions(Map<String, String> changed) {
    Map<String, String> options = new LinkedHashMap<>(job.options());
    options.putAll(changed);
    return preparedFor(new Job.Builder().from(job).options(options).build(), warning -> {});
  }

  /** Prepares the same pack for a job that differs only in its options, seed or order. */
  Experiment preparedFor(Job other, Consumer<String> warnings) {
    return new Experiment(other, inputs, pack, botOptions, preparer, warnings);
  }

  boolean hasCycle() {
    return hasCycle;
  }

  CellLayout layout() {
    return layout;
  }

  void runTrial(long number, Recorder recorder) {
    runTrial(number, seed.fork(number), recorder);
  }

  void runTrial(long number, Rng luck, Recorder recorder) {
    try {
      trial.run(number, luck, recorder);
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      throw new TrialFailedException(job, number, e);
    }
  }

  JobInputs inputs() {
    return inputs;
  }

  PackRef pack() {
    return pack;
  }

  Result summarize(Tally tally, long trials) {
    ImmutableResult.Builder result =
        ImmutableResult.builder()
            .scenario(job.scenario())
            .seed(job.seed())
            .pack(pack)
            .packFolder(inputs.pack().folderOf(job.pack()))
            .trials(trials)
            .lineup(lineup)
            .facts(layout.facts())
            .inputs(described)
            .curves(curves)
            .series(tally.series())
            .metrics(tally.row(0));
    for (int group = 0; group < layout.groups().size(); group++) {
      ImmutableMap<String, Estimate> row = tally.row(group + 1);
      if (!row.isEmpty()) {
        result.putGroups(layout.groups().get(group), row);
      }
    }
    return result.build();
  }
}
