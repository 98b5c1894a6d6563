package dev.azar.duel;

import dev.azar.kernel.Faults;

/**
 * A row of {@code ranks.csv}.
 *
 * @param name such as {@code S-POW}
 * @param from its lowest score; the first rank also takes every score below
 * @param grade its letter as a number, from 0 for D to 4 for S
 * @param table the table that the drop comes from
 */
public record Rank(String name, int from, int grade, int starchips, DropTable table) {
  /** Checks the bounds. */
  public Rank {
    new Faults()
        .range("grade", grade, 0, 4)
        .range("starchips", starchips, 0, Scoring.MOST)
        .throwIfAny();
  }
}
