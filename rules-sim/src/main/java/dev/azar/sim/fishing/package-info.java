/** The scenarios of fishing and of the dial, with their exact analyses. */
@NullMarked
@ValueStyle
package dev.azar.sim.fishing;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
