/** Limbo's pack, registration and saves. */
@NullMarked
@ValueStyle
package dev.azar.data.limbo;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
