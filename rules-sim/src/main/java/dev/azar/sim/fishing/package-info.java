/**
 * The scenarios of fishing and of the dial, with their exact analyses.
 *
 * <p>Start at {@code FishingScenario}, which adds its casts up in {@code CatchTotals} and has its
 * exact answers in {@code FishingAnalysis}. {@code DialScenario} fights one fish.
 */
@NullMarked
@ValueStyle
package dev.azar.sim.fishing;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
