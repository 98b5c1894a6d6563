/** The fishing game's registration, its pack, and the generator of its story. */
@NullMarked
@ValueStyle
package dev.azar.data.voyage;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
