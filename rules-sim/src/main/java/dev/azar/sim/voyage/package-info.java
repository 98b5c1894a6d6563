/** The scenario and the charts of the fishing game's story. */
@NullMarked
@ValueStyle
package dev.azar.sim.voyage;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
