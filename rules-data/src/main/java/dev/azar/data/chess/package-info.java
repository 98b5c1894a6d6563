/** Chess in files: a streaming PGN reader, and lists of positions in FEN or EPD. */
@NullMarked
@ValueStyle
package dev.azar.data.chess;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
