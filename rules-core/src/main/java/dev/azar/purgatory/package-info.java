/** Chess Purgatory: a campaign of chess in which each mate opens a duel against Death. */
@NullMarked
@ValueStyle
package dev.azar.purgatory;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
