/**
 * The parts that {@code dev.azar.sim.study} is built from.
 *
 * <p>{@code JobChange} applies one {@code K=V} to a job. {@code NumberRange}, {@code SweepAxis},
 * {@code Precision} and {@code GateFile} read what the user wrote, and {@code TargetSearch} is the
 * search behind {@code tune}.
 */
@NullMarked
package dev.azar.sim.internal.study;

import org.jspecify.annotations.NullMarked;
