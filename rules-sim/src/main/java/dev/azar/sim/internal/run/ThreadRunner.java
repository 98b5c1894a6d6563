package dev.azar.sim.internal.run;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import com.google.common.util.concurrent.Futures;
import dev.azar.sim.TrialFailedException;
import dev.azar.sim.internal.stats.Totals;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Shares a range of trials among threads, in batches. Each thread keeps its own totals. */
public final class ThreadRunner {
  /**
   * A batch grows until it takes this long, so that sharing costs nothing and a pause is prompt.
   */
  private static final long BATCH_NANOS = 1_000_000;

  private static final long LARGEST_BATCH = 1 << 16;

  private final Workload workload;
  private final long end;
  private final BooleanSupplier pause;
  private final LongConsumer progress;
  private final AtomicLong next;
  private final AtomicReference<@Nullable TrialFailedException> firstFailure =
      new AtomicReference<>();

  private ThreadRunner(
      Workload workload, long first, long end, BooleanSupplier pause, LongConsumer progress) {
    this.workload = workload;
    this.end = end;
    this.pause = pause;
    this.progress = progress;
    this.next = new AtomicLong(first);
  }

  public static Engine onThreads(int threads) {
    checkArgument(threads > 0, "threads must be 1 or more, but was %s", threads);
    return (workload, first, end, pause, progress) ->
        new ThreadRunner(workload, first, end, pause, progress)
            .run((int) Math.min(threads, end - first));
  }

  private List<Totals> run(int threads) {
    ExecutorService pool = Executors.newCachedThreadPool();
    try {
      List<Future<Totals>> others = new ArrayList<>();
      for (int thread = 1; thread < threads; thread++) {
        others.add(pool.submit(this::work));
      }
      List<Totals> totals = Lists.newArrayList(work());
      for (Future<Totals> other : others) {
        totals.add(requireNonNull(Futures.getUnchecked(other)));
      }
      TrialFailedException failure = firstFailure.get();
      if (failure != null) {
        throw failure;
      }
      return totals;
    } finally {
      next.set(end);
      pool.shutdown();
    }
  }

  /**
   * Batches are handed out in order, and every batch that starts is finished. So a pause leaves no
   * gap, and the earliest failure is always found.
   */
  private Totals work() {
    Workload.Worker worker = workload.newWorker();
    long batch = 1;
    try {
      for (long from = next.getAndAdd(batch); from < end; from = next.getAndAdd(batch)) {
        long to = Math.min(end, from + batch);
        long started = System.nanoTime();
        worker.run(from, to);
        boolean quick = System.nanoTime() - started < BATCH_NANOS;
        batch = Longs.constrainToRange(quick ? batch * 2 : batch - batch / 2, 1, LARGEST_BATCH);
        progress.accept(to - from);
        if (pause.getAsBoolean()) {
          next.set(end);
        }
      }
    } catch (TrialFailedException failure) {
      next.set(end);
      firstFailure.updateAndGet(
          other -> other != null && other.trial() < failure.trial() ? other : failure);
    }
    return worker.totals();
  }
}
