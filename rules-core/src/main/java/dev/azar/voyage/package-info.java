/** The whole fishing game: islands, people, quests, gear and casts, for one player. */
@NullMarked
@ValueStyle
package dev.azar.voyage;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
