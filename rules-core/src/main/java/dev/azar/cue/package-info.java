/** The headless half of a client: pure functions that it draws from. None of them draws. */
@NullMarked
@ValueStyle
package dev.azar.cue;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
