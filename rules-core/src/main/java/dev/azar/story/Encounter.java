package dev.azar.story;

import dev.azar.duel.Terrain;

/**
 * Whom a duel is against, and where.
 *
 * @param terrain its number; 0 is none
 * @param locked whether a changed terrain comes back as the rival's turn starts
 */
public record Encounter(int rival, int terrain, boolean locked) {
  /** A Free Duel, which has no terrain. */
  public static Encounter free(int rival) {
    return new Encounter(rival, Terrain.NONE, false);
  }
}
