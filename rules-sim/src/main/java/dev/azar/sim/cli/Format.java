package dev.azar.sim.cli;

/** The values of {@code --format}. */
public enum Format {
  /** For people. */
  TABLE,
  /** For programs. */
  JSON,
  /** For spreadsheets. */
  CSV
}
