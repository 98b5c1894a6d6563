/** Conversations with layers, walked alike by client and server, on the script interpreter. */
@NullMarked
@ValueStyle
package dev.azar.dialogue;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
