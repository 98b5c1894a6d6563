package dev.azar.sim;

import java.util.List;

/** Remembers how far a lab's runs have come. By default it remembers nothing. */
interface Journal {
  Journal NONE = new Journal() {};

  /** Starts the next run, and puts in its empty ledger what was done of it before. */
  default void begin(List<Experiment> experiments, Budget budget, Ledger ledger) {}

  /** Whether the run should pause to be noted. Any thread may ask. */
  default boolean isDue() {
    return false;
  }

  /** Notes how far the current run has come. */
  default void note(Ledger ledger) {}

  /** Makes what was noted last. */
  default void save() {}
}
