package dev.azar.sim.internal.run;

import dev.azar.sim.internal.stats.Totals;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/** Where trials run. */
public interface Engine extends AutoCloseable {
  /**
   * Runs the trials from {@code first} on, with no gap, and at most up to {@code end}. It may
   * return sooner, and does once {@code pause} says so. If trials throw, it throws for the
   * earliest.
   */
  List<Totals> run(
      Workload workload, long first, long end, BooleanSupplier pause, LongConsumer progress);

  @Override
  default void close() {}
}
