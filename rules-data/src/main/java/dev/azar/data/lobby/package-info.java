/** The lobby's pack, its saves, and the registered games that its rooms play. */
@NullMarked
@ValueStyle
package dev.azar.data.lobby;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
