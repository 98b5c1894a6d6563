package dev.azar.limbo;

import com.google.common.collect.ImmutableList;
import dev.azar.coliseum.Creature;

/**
 * A run as its host reports it. The host's game owns all of this; Limbo only takes note.
 *
 * @param nodes how many nodes it has cleared, which is also the number of the one that it enters
 * @param wins how many of the host's battles it has won
 */
public record RunReport(int circle, int nodes, int wins, ImmutableList<Creature> party) {}
