/** The scenarios of Chess Purgatory. */
@NullMarked
@ValueStyle
package dev.azar.sim.purgatory;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
