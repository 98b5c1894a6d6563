/** Reads conversations from plain text. */
@NullMarked
@ValueStyle
package dev.azar.data.dialogue;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
