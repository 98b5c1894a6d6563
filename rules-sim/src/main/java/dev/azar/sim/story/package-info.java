/** The story's scenario. */
@NullMarked
@ValueStyle
package dev.azar.sim.story;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
