package dev.azar.sim;

import com.google.common.collect.ImmutableList;

/**
 * Who plays in a run.
 *
 * @param bots for each seat that the scenario took from {@link Plan#bot}, as {@code NAME[:N]}
 * @param mistakes the percentage of their decisions that they make at random
 */
public record Lineup(ImmutableList<String> bots, int mistakes) {
  /** The lineup of a scenario without bots. */
  static final Lineup NONE = new Lineup(ImmutableList.of(), 0);

  /** Returns it in words, such as {@code greedy} or {@code search against random, 5% mistakes}. */
  @Override
  public String toString() {
    boolean alike = bots.stream().distinct().count() == 1;
    return (alike ? bots.get(0) : String.join(bots.size() == 2 ? " against " : ",", bots))
        + (mistakes == 0 ? "" : ", " + mistakes + "% mistakes");
  }
}
