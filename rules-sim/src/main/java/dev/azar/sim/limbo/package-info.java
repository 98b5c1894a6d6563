/**
 * A day of a Limbo server. {@code LimboScenario} runs a {@code ServerDay}, which {@code
 * DayRecorder} measures.
 */
@NullMarked
@ValueStyle
package dev.azar.sim.limbo;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
