package dev.azar.sim;

/** A part of a run that gets its own row of results, declared on a {@link Plan}. */
public final class Group {
  private final int row;

  Group(int row) {
    this.row = row;
  }

  int row() {
    return row;
  }
}
