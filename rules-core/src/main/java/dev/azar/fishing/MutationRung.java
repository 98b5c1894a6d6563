package dev.azar.fishing;

import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Draws;
import dev.azar.kernel.OutOf;

/** The odds of each mutation at one luck, in parts per million. None takes what is left. */
public record MutationRung(
    int luck, @OutOf(Draws.MILLION) int shiny, @OutOf(Draws.MILLION) int golden) {
  /** Checks the rung. */
  public MutationRung {
    LuckLadder.checkRung(luck, ImmutableMap.of("shiny", shiny, "golden", golden));
  }
}
