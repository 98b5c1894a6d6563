/** Reads word timings. */
@NullMarked
@ValueStyle
package dev.azar.data.cue;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
