package dev.azar.sim.internal.run;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.hash.Hashing;
import dev.azar.data.Json;
import dev.azar.sim.TrialFailedException;
import dev.azar.sim.internal.stats.Totals;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.broadcast.Broadcast;

/** Runs a range of trials on a Spark executor, and returns their {@link Reply} as JSON. */
final class SparkTask implements Function<long[], String> {
  private static final long serialVersionUID = 1;

  /**
   * Workloads are cached by their archive's hash, because preparing one may take longer than a
   * task's trials.
   */
  private static final Cache<String, Workload> PREPARED =
      CacheBuilder.newBuilder().maximumSize(2).build();

  /**
   * A failure is returned as a value, because Spark would retry a task that throws, and hide the
   * trial's number.
   */
  record Reply(Optional<Totals> totals, OptionalLong failedTrial, String failure) {}

  private final Broadcast<byte[]> archive;
  private final Workload.Opener opener;
  private final String hash;

  SparkTask(Broadcast<byte[]> archive, Workload.Opener opener) {
    this.opener = opener;
    this.archive = archive;
    this.hash = Hashing.sha256().hashBytes(archive.value()).toString();
  }

  /** Frees the executors' copies of the archive. */
  void discard() {
    archive.destroy();
  }

  @Override
  public String call(long[] range) throws ExecutionException {
    Workload.Worker worker = PREPARED.get(hash, () -> opener.open(archive.value())).newWorker();
    try {
      worker.run(range[0], range[1]);
      return Json.write(new Reply(Optional.of(worker.totals()), OptionalLong.empty(), ""));
    } catch (TrialFailedException e) {
      return Json.write(
          new Reply(Optional.empty(), OptionalLong.of(e.trial()), String.valueOf(e.getCause())));
    }
  }
}
