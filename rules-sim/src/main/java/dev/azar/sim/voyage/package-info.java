/**
 * The fishing game's story. {@code QuestScenario} plays it through, and {@code GraphCommand} charts
 * it.
 */
@NullMarked
@ValueStyle
package dev.azar.sim.voyage;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
