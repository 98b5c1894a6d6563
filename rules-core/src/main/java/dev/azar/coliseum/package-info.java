/** The creature fight of the Coliseum: two teams, with choices made at once and in secret. */
@NullMarked
@ValueStyle
package dev.azar.coliseum;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
