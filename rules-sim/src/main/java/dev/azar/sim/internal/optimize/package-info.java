/**
 * The search behind {@code optimize}. Start at {@code SettingSearch}, which gives the order of its
 * stages.
 *
 * <p>A {@code SettingSpace} holds what may vary, and a {@code Goal} is one target. A {@code
 * Sampler} spends the budget on {@code Sample}s, a {@code Proposer} picks the next values by a
 * {@code LocalModel} of each target, and {@code Effects} and {@code Conflicts} explain the answer.
 *
 * <p>A checkpoint knows its runs only by their order. So the course of a search depends on nothing
 * but its seed and its results, and a change to that course needs a new {@code
 * SettingSearch.VERSION}.
 */
@NullMarked
package dev.azar.sim.internal.optimize;

import org.jspecify.annotations.NullMarked;
