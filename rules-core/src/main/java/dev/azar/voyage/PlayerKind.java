package dev.azar.voyage;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;

/**
 * A kind of player, for simulations. It changes no rule.
 *
 * @param minutes how long they play each day
 * @param timing how far their presses stray on the dial: a standard deviation in milliseconds
 * @param spendPercent the most of their coins that they put into one rod, boat or upgrade
 * @param share their weight among the kinds in a server's population
 * @param pauseMillis how long they take over each thing that they do, apart from a press
 */
public record PlayerKind(
    String id,
    int minutes,
    int timing,
    @Default("100") int spendPercent,
    @Default("1") int share,
    @Default("2000") int pauseMillis) {
  static final ImmutableList<PlayerKind> USUAL =
      ImmutableList.of(
          new PlayerKind("casual", 30, 90, 60, 70, 2000),
          new PlayerKind("regular", 75, 75, 80, 25, 2000),
          new PlayerKind("hardcore", 240, 55, 100, 5, 1000));

  /** Checks the bounds. */
  public PlayerKind {
    new Faults()
        .check(!id.equals("all"), "id", "\"all\" stands for every kind. Rename it.")
        .range("minutes", minutes, 1, 20 * 60)
        .range("timing", timing, 0, 60_000)
        .range("spendPercent", spendPercent, 0, 100)
        .range("share", share, 1, 1_000_000)
        .range("pauseMillis", pauseMillis, 100, 600_000)
        .throwIfAny();
  }
}
