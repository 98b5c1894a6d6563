/** The chess scenario, and the command that counts move paths. */
@NullMarked
@ValueStyle
package dev.azar.sim.chess;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
