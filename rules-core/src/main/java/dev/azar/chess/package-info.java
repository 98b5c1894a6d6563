/** Standard chess on immutable bitboards, with its notations and two bots. */
@NullMarked
@ValueStyle
package dev.azar.chess;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
