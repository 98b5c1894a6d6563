package dev.azar.sim.cli.internal.lab;

import com.google.common.base.Suppliers;
import com.google.common.math.LongMath;
import com.google.common.primitives.Longs;
import dev.azar.data.BadInputException;
import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Lab;
import dev.azar.sim.cli.Format;
import dev.azar.sim.cli.internal.Usage;
import dev.azar.sim.internal.study.Precision;
import dev.azar.sim.internal.study.TypedNumber;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that say how many trials to run, where to run them, and how to print the result. */
public final class LabOptions {
  private static final int MOST_THREADS = 1024;
  private static final long MOST_TRIALS = 1_000_000_000_000_000L;

  /** With {@code --until} alone, a run gives up at this many times its usual trials. */
  private static final long UNTIL_PATIENCE = 10_000;

  @Option(
      names = {"-n", "--trials"},
      paramLabel = "N",
      converter = Count.class,
      description = "How many trials; with --until, the most. Default: a second or two's worth.")
  private Optional<Long> trials = Optional.empty();

  @Option(
      names = "--until",
      paramLabel = "[METRIC=]±X",
      description =
          "Runs until the interval is this narrow: 0.005 or 0.5%%. Default metric: the first, and if that is a rate, every rate. May be repeated.")
  private List<String> until = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "SEED",
      description = "A whole number or any text. Default: 1.")
  private Optional<String> seed = Optional.empty();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Default: all cores. It never changes the result.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table, json or csv. Default: table.")
  private Format format = Format.TABLE;

  @Option(
      names = "--report",
      paramLabel = "FILE.html",
      description = "Also writes a page with charts, which works offline.")
  private Optional<Path> report = Optional.empty();

  @Option(
      names = "--checkpoint",
      paramLabel = "FILE",
      description = "Saves progress to this file, and resumes from it.")
  private Optional<Path> checkpoint = Optional.empty();

  @Option(
      names = "--master",
      paramLabel = "URL",
      description = "Runs the trials on Apache Spark. Default: spark-submit's master, if any.")
  private Optional<String> master = Optional.empty();

  @Option(
      names = "--list-order",
      description =
          "Takes starts or rivals in list order, to repeat a run of release 0.1.0. Part of a round is then no fair sample.")
  private boolean listOrder;

  private final Supplier<Boolean> resumesInListOrder =
      Suppliers.memoize(() -> checkpoint.filter(Lab::resumesInListOrder).isPresent());

  /**
   * The job follows its checkpoint, so that kept replays and printed commands agree with the run.
   */
  boolean listOrder() {
    return listOrder || resumesInListOrder.get();
  }

  /** A job also stays with the version of the embedded pack that its checkpoint began under. */
  Job resuming(Job job) {
    return checkpoint.map(file -> Lab.jobToResume(file, job)).orElse(job);
  }

  public Optional<String> seed() {
    return seed;
  }

  Format format() {
    return format;
  }

  public Optional<Path> report() {
    return report;
  }

  public Optional<Path> checkpoint() {
    return checkpoint;
  }

  List<Precision> precisions() {
    return until.stream().map(Precision::parse).toList();
  }

  /**
   * Returns the budget that these options give an experiment whose default is {@code usual} trials.
   */
  Budget budget(Experiment experiment, long usual) {
    List<Precision> precisions = precisions();
    precisions.forEach(precision -> precision.metric().ifPresent(experiment::metric));
    long most =
        trials.orElse(
            until.isEmpty()
                ? usual
                : Math.min(MOST_TRIALS, LongMath.saturatedMultiply(usual, UNTIL_PATIENCE)));
    Budget budget = Budget.of(Usage.within("--trials", most, 1, MOST_TRIALS));
    return until.isEmpty()
        ? budget
        : budget.until(
            result -> precisions.stream().allMatch(precision -> precision.isMet(result)));
  }

  /** Returns the options that decide the number of trials, as a user would type them. */
  public List<String> words() {
    List<String> words = new ArrayList<>();
    trials.ifPresent(count -> words.addAll(List.of("-n", count.toString())));
    precisions().forEach(precision -> words.addAll(List.of("--until", precision.toString())));
    return words;
  }

  Lab open() {
    if (report.isPresent() && absolute(report).equals(absolute(checkpoint))) {
      throw new BadInputException(
          "--report and --checkpoint both name " + report.get() + ". Give each a file of its own.");
    }
    int count = (int) Usage.within("--threads", threads, 1, MOST_THREADS);
    return cluster().map(Lab::onSpark).orElseGet(() -> Lab.onThreads(count));
  }

  Optional<String> cluster() {
    return master.or(() -> Optional.ofNullable(System.getProperty("spark.master")));
  }

  private static Optional<Path> absolute(Optional<Path> file) {
    return file.map(path -> path.toAbsolutePath().normalize());
  }

  /** Reads a count as the tables print it, too. */
  public static final class Count implements CommandLine.ITypeConverter<Long> {
    private static final Pattern GROUPED = Pattern.compile("[0-9]{1,3}([,_][0-9]{3})+");

    @Override
    public Long convert(String text) {
      return TypedNumber.decimal(
              GROUPED.matcher(text).matches() ? text.replaceAll("[,_]", "") : text)
          .map(number -> Longs.tryParse(number.stripTrailingZeros().toPlainString()))
          .orElseThrow(
              () ->
                  new CommandLine.TypeConversionException(
                      "\"" + text + "\" is not a count, such as 5000, 5,000 or 5e3."));
    }
  }
}
