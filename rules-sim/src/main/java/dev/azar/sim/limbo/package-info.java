/** The scenario of Limbo: a day of a server. */
@NullMarked
@ValueStyle
package dev.azar.sim.limbo;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
