/**
 * Hands on what single trials did: their rows, their events, and counts of each kind of event.
 *
 * <p>Start at {@code RunOutput}, which is open for one run and gives each thread a {@code
 * WorkerOutput}. {@code OrderedLines} puts the threads' lines in trial order for a {@code
 * LineFile}.
 */
@NullMarked
package dev.azar.sim.internal.output;

import org.jspecify.annotations.NullMarked;
