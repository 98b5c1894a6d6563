package dev.azar.sim;

import com.google.common.math.LongMath;
import dev.azar.data.BadInputException;
import dev.azar.data.Json;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Runs trials on Spark in rounds of a few seconds, between which a run can be saved or stopped. */
final class SparkEngine implements Engine {
  private static final Pattern ON_THIS_MACHINE =
      Pattern.compile("local.*|spark://(127\\.0\\.0\\.1|localhost):\\d+");
  private static final double ROUND_NANOS = 4e9;

  private static final int FASTEST_GROWTH = 32;
  private static final int TASKS_PER_CORE = 3;

  private final JavaSparkContext spark;
  private List<Experiment> sent = List.of();
  private Optional<SparkTask> task = Optional.empty();
  private long round;

  private SparkEngine(JavaSparkContext spark) {
    this.spark = spark;
  }

  static Engine at(String master) {
    SparkConf conf =
        new SparkConf()
            .setMaster(master)
            .setIfMissing("spark.app.name", "azar")
            .setIfMissing("spark.log.level", "WARN");
    if (ON_THIS_MACHINE.matcher(master).matches()) {
      conf.setIfMissing("spark.driver.host", "127.0.0.1")
          .setIfMissing("spark.driver.bindAddress", "127.0.0.1")
          .setIfMissing("spark.ui.enabled", "false");
    }
    return new SparkEngine(explained(() -> new JavaSparkContext(conf)));
  }

  @Override
  public List<Totals> run(
      List<Experiment> experiments,
      long first,
      long end,
      BooleanSupplier pause,
      LongConsumer progress) {
    // The trials of another experiment may be slower.
    long wanted = experiments.equals(sent) ? round : round / FASTEST_GROWTH;
    long trials = Math.min(Math.max(wanted, tasks()), end - first);
    long started = System.nanoTime();
    List<String> replies;
    try {
      replies =
          explained(
              () -> {
                List<long[]> ranges = split(first, trials);
                return spark.parallelize(ranges, ranges.size()).map(taskFor(experiments)).collect();
              });
    } catch (BadInputException e) {
      // At Ctrl-C Spark cancels its own jobs, and the rounds before this one stand.
      if (isShuttingDown()) {
        return List.of();
      }
      throw e;
    }
    double growth = Math.min(FASTEST_GROWTH, ROUND_NANOS / (double) (System.nanoTime() - started));
    round = (long) (trials * growth);
    progress.accept(trials);
    return replies.stream()
        .map(reply -> totals(Json.read(reply, SparkTask.Reply.class), experiments))
        .toList();
  }

  @Override
  public void close() {
    spark.close();
  }

  private SparkTask taskFor(List<Experiment> experiments) {
    if (!experiments.equals(sent)) {
      task.ifPresent(SparkTask::discard);
      task = Optional.of(new SparkTask(spark.broadcast(Parcel.pack(experiments))));
      sent = experiments;
    }
    return task.orElseThrow();
  }

  private long tasks() {
    return (long) spark.defaultParallelism() * TASKS_PER_CORE;
  }

  private List<long[]> split(long first, long trials) {
    long size = LongMath.divide(trials, tasks(), RoundingMode.CEILING);
    return LongStream.iterate(first, from -> from < first + trials, from -> from + size)
        .mapToObj(from -> new long[] {from, Math.min(from + size, first + trials)})
        .toList();
  }

  /** A trial that failed there is run here too, for the exception itself. */
  private static Totals totals(SparkTask.Reply reply, List<Experiment> experiments) {
    if (reply.totals().isPresent()) {
      return reply.totals().get();
    }
    long trial = reply.failedTrial().orElseThrow();
    new Ledger(experiments).run(trial, trial + 1);
    throw new TrialFailedException(
        experiments.get(0).job(),
        trial,
        new IllegalStateException("on an executor only: " + reply.failure()));
  }

  /** Scala throws checked exceptions without declaring them, so all are caught. */
  private static <T> T explained(Callable<T> call) {
    try {
      return call.call();
    } catch (BadInputException e) {
      throw e;
    } catch (Exception e) {
      String cause = Objects.requireNonNullElse(e.getMessage(), e.toString());
      throw new BadInputException(
          "--master: Spark failed: " + cause.lines().findFirst().orElse(""), e);
    }
  }

  private static boolean isShuttingDown() {
    try {
      Runtime.getRuntime().removeShutdownHook(new Thread(() -> {}));
      return false;
    } catch (IllegalStateException e) {
      return true;
    }
  }
}
