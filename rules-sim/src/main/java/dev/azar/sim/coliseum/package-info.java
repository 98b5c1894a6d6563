/** The scenario of the creature fight. */
@NullMarked
@ValueStyle
package dev.azar.sim.coliseum;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
