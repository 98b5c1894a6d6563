package dev.azar.duel.internal;

import dev.azar.duel.DuelSetup;
import java.util.List;

/** A rival on a terrain, which may be locked. Both are numbers. */
public record Matchup(int rival, int terrain, boolean locked) {
  public DuelSetup with(List<Integer> deck) {
    return DuelSetup.against(rival, deck).on(terrain, locked);
  }
}
