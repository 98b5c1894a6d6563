/**
 * The whole fishing game: islands, people, quests, gear and casts, for one player.
 *
 * <p>Start at {@code VoyageRules}, which steps a {@code Voyage} through {@code Casting} and the
 * rules of quests and dialogue. {@code QuestBot} plays it; {@code VoyageText} and {@code Narrator}
 * write its text.
 *
 * <p>{@code LiveVoyageRules} is the same game on the clock, with the dial, seasons and cues. It
 * steps a {@code LiveVoyage} through {@code TimedCasting}, {@code VoyageErrands} and {@code
 * VoyageShop}. {@code SimulatedPlayer} plays it, and {@code LiveVoyageControls} lets a person do
 * so.
 */
@NullMarked
@ValueStyle
package dev.azar.voyage;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
