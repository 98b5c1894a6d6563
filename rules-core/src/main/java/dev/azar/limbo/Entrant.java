package dev.azar.limbo;

import dev.azar.coliseum.MeanLevel;

/**
 * A player in the Coliseum's queue.
 *
 * @param ticket rises with each entry, so the lowest has waited longest
 * @param level of the healthy creatures
 */
public record Entrant(long ticket, String account, int circle, MeanLevel level, long sinceMillis) {}
