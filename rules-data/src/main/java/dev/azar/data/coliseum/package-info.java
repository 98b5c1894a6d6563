/** The creature fight's pack and registration. */
@NullMarked
@ValueStyle
package dev.azar.data.coliseum;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
