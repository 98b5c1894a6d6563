package dev.azar.sim;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Longs;
import com.google.common.util.concurrent.Futures;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Shares a range of trials among threads, in batches. Each keeps its own tally, and they merge
 * exactly.
 */
final class Runner {
  private static final long LARGEST_BATCH = 8_192;
  private static final int BATCHES_PER_THREAD = 64;

  private final Experiment experiment;
  private final long end;
  private final int threads;
  private final long batch;
  private final LongConsumer progress;
  private final AtomicLong next;
  private final AtomicReference<@Nullable TrialFailedException> firstFailure =
      new AtomicReference<>();

  Runner(Experiment experiment, long first, long end, int threads, LongConsumer progress) {
    checkArgument(0 <= first && first < end, "there is no trial from %s up to %s", first, end);
    checkArgument(threads > 0, "threads must be 1 or more, but was %s", threads);
    this.experiment = experiment;
    this.end = end;
    this.threads = (int) Math.min(threads, end - first);
    this.batch =
        Longs.constrainToRange((end - first) / threads / BATCHES_PER_THREAD, 1, LARGEST_BATCH);
    this.progress = progress;
    this.next = new AtomicLong(first);
  }

  Tally run() {
    ExecutorService pool = Executors.newCachedThreadPool();
    try {
      List<Future<Tally>> others =
          IntStream.range(1, threads).mapToObj(thread -> pool.submit(this::work)).toList();
      Tally total = work();
      others.forEach(other -> total.add(requireNonNull(Futures.getUnchecked(other))));
      TrialFailedException failure = firstFailure.get();
      if (failure != null) {
        throw failure;
      }
      return total;
    } finally {
      next.set(end);
      pool.shutdown();
    }
  }

  private Tally work() {
    Tally tally = new Tally(experiment.layout());
    Recorder recorder = new Recorder(experiment.layout(), false);
    try {
      for (long from = next.getAndAdd(batch); from < end; from = next.getAndAdd(batch)) {
        long to = Math.min(end, from + batch);
        runBatch(from, to, recorder, tally);
        progress.accept(to - from);
      }
    } catch (TrialFailedException failure) {
      // Batches go out in order and those under way finish, so the earliest failure is always
      // found.
      next.set(end);
      firstFailure.updateAndGet(
          other -> other != null && other.trial() < failure.trial() ? other : failure);
    }
    return tally;
  }

  private void runBatch(long from, long to, Recorder recorder, Tally tally) {
    for (long number = from; number < to; number++) {
      experiment.runTrial(number, recorder);
      recorder.commit(number, tally);
    }
  }
}
