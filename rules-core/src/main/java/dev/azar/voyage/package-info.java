/**
 * The whole fishing game: islands, people, quests, gear and casts, for one player.
 *
 * <p>Start at {@code VoyageRules}, which steps a {@code Voyage} through {@code Casting} and the
 * rules of quests and dialogue. {@code QuestBot} plays it; {@code VoyageText} and {@code Narrator}
 * write its text.
 */
@NullMarked
@ValueStyle
package dev.azar.voyage;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
