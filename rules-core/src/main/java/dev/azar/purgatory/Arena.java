package dev.azar.purgatory;

import dev.azar.kernel.Rng;

/** The state of the duel against Death: what can be seen, and the key to what is still to come. */
public record Arena(ArenaView view, Rng rng) {}
