/**
 * {@code sim loot} and {@code exact loot}. The rules and their analysis are in the package {@code
 * dev.azar.loot}.
 *
 * <p>Start with {@link dev.azar.sim.loot.internal.LootScenario}. {@code LongRunSample} measures the
 * tiers' shares for it, and {@code ExactLoot} lays out the exact answer.
 */
@NullMarked
@ValueStyle
package dev.azar.sim.loot.internal;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
