/** The duel's scenarios and commands. */
@NullMarked
@ValueStyle
package dev.azar.sim.duel;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
