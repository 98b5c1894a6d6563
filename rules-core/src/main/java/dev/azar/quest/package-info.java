/** Quests as data: a graph of prerequisites, progress derived from counters, and the journal. */
@NullMarked
@ValueStyle
package dev.azar.quest;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
