package dev.azar.sim.internal.run;

import com.google.common.math.LongMath;
import dev.azar.data.BadInputException;
import dev.azar.data.Json;
import dev.azar.sim.internal.stats.Totals;
import java.math.RoundingMode;
import java.nio.file.Path;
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
public final class SparkEngine implements Engine {
  private static final Pattern ON_THIS_MACHINE =
      Pattern.compile("local.*|spark://(127\\.0\\.0\\.1|localhost):\\d+");
  private static final double ROUND_NANOS = 4e9;

  private static final int FASTEST_GROWTH = 32;
  private static final int TASKS_PER_CORE = 3;

  private final JavaSparkContext spark;
  private final Workload.Opener opener;
  private Optional<Workload> sent = Optional.empty();
  private Optional<SparkTask> task = Optional.empty();
  private long round;

  private SparkEngine(JavaSparkContext spark, Workload.Opener opener) {
    this.opener = opener;
    this.spark = spark;
  }

  public static Engine at(String master, Workload.Opener opener) {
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
    List<Path> plugins = ShippedPlugins.jars();
    JavaSparkContext spark = explained(() -> new JavaSparkContext(conf));
    plugins.forEach(jar -> spark.addJar(jar.toUri().toString()));
    return new SparkEngine(spark, opener);
  }

  @Override
  public List<Totals> run(
      Workload workload, long first, long end, BooleanSupplier pause, LongConsumer progress) {
    // The trials of another experiment may be slower.
    long wanted = sent.equals(Optional.of(workload)) ? round : round / FASTEST_GROWTH;
    long trials = Math.min(Math.max(wanted, tasks()), end - first);
    long started = System.nanoTime();
    List<String> replies;
    try {
      replies =
          explained(
              () -> {
                List<long[]> ranges = split(first, trials);
                return spark.parallelize(ranges, ranges.size()).map(taskFor(workload)).collect();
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
        .map(reply -> totals(Json.read(reply, SparkTask.Reply.class), workload))
        .toList();
  }

  @Override
  public void close() {
    spark.close();
  }

  private SparkTask taskFor(Workload workload) {
    if (!sent.equals(Optional.of(workload))) {
      task.ifPresent(SparkTask::discard);
      task = Optional.of(new SparkTask(spark.broadcast(workload.archive()), opener));
      sent = Optional.of(workload);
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

  /**
   * Returns the totals of a reply. A trial that failed on an executor is run again here, to get its
   * exception.
   */
  private static Totals totals(SparkTask.Reply reply, Workload workload) {
    if (reply.totals().isPresent()) {
      return reply.totals().get();
    }
    long trial = reply.failedTrial().orElseThrow();
    workload.newWorker().run(trial, trial + 1);
    throw workload.failure(
        trial, new IllegalStateException("on an executor only: " + reply.failure()));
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
