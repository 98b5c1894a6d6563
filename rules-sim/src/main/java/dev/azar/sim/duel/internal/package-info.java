/**
 * What the duel's scenarios share, and the machinery of {@code deck}. None of it is API.
 *
 * <p>{@code DeckSearch} finds a deck and {@code DeckAppraisal} measures it. Both play their duels
 * through {@code DeckRuns}, as trials of {@code DeckScenario}.
 */
@NullMarked
package dev.azar.sim.duel.internal;

import org.jspecify.annotations.NullMarked;
