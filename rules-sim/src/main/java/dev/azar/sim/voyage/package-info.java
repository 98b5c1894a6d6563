/**
 * The fishing game's story. {@code QuestScenario} plays it through, and {@code GraphCommand} charts
 * it. {@code CareerScenario} and {@code SeasonScenario} play the game on the clock, for one player
 * and for a server.
 */
@NullMarked
@ValueStyle
package dev.azar.sim.voyage;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
