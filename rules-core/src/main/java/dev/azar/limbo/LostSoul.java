package dev.azar.limbo;

import dev.azar.coliseum.Creature;

/**
 * A dead player's strongest creature, while nobody has claimed it.
 *
 * @param id the id of the run that left it
 */
public record LostSoul(long id, String account, String name, int circle, Creature creature) {}
