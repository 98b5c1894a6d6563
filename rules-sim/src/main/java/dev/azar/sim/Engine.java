package dev.azar.sim;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/** Where trials run. */
interface Engine extends AutoCloseable {
  /**
   * Runs the trials from {@code first} on, with no gap, and at most up to {@code end}. It may
   * return sooner, and does once {@code pause} says so. If trials throw, it throws for the
   * earliest.
   */
  List<Totals> run(
      List<Experiment> experiments,
      long first,
      long end,
      BooleanSupplier pause,
      LongConsumer progress);

  @Override
  default void close() {}
}
