package dev.azar.sim.internal.run;

import dev.azar.sim.internal.stats.Totals;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/** Runs trials, on this machine's threads or on a cluster. */
public interface Engine extends AutoCloseable {
  /**
   * Runs consecutive trials from {@code first}, stopping before {@code end}. It may return sooner,
   * and it does so once {@code pause} is true. If several trials throw, it reports the earliest.
   */
  List<Totals> run(
      Workload workload, long first, long end, BooleanSupplier pause, LongConsumer progress);

  @Override
  default void close() {}
}
