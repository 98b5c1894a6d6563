package dev.azar.sim.cli;

/** The values of {@code --format}. */
public enum Format {
  /** Aligned tables, for people. */
  TABLE,
  /** JSON, for programs. */
  JSON,
  /** CSV, for spreadsheets. */
  CSV
}
