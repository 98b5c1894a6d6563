package dev.azar.fishing;

import com.google.common.collect.ImmutableMap;

/** The odds of each mutation at one luck, in parts per million. None takes what is left. */
public record MutationRung(int luck, int shiny, int golden) {
  /** Checks the rung. */
  public MutationRung {
    Ladder.checkRung(luck, ImmutableMap.of("shiny", shiny, "golden", golden));
  }
}
