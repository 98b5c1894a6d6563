/** Seasons and their leaderboards, as plain functions that servers run without coordinating. */
@NullMarked
@ValueStyle
package dev.azar.season;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
