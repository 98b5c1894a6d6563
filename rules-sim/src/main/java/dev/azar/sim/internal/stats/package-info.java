/**
 * Exact totals of trials, and the intervals that are worked out from them.
 *
 * <p>Start at {@code Cell}, which adds up one metric in one row of a {@code CellLayout}. Its {@code
 * Moments} give the estimate, and {@code Totals} is the form that is merged and stored. {@code
 * PairCell} and {@code PairedMoments} do the same for a comparison.
 */
@NullMarked
package dev.azar.sim.internal.stats;

import org.jspecify.annotations.NullMarked;
