/** The {@code azar} command line. It knows no game by name. */
@NullMarked
@ValueStyle
package dev.azar.sim.cli;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
