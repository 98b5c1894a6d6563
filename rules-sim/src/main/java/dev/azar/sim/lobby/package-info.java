/** How long people wait in the lobby, with regulars and without. */
@NullMarked
@ValueStyle
package dev.azar.sim.lobby;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
