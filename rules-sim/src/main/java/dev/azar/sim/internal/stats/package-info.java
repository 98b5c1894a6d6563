/** Exact totals of trials, and the intervals that are worked out from them. */
@NullMarked
package dev.azar.sim.internal.stats;

import org.jspecify.annotations.NullMarked;
