/**
 * Chess Purgatory: a campaign of chess in which each mate opens a duel against Death.
 *
 * <p>Start at {@code ArenaRules}, the duel. Its state is {@code Arena}, and {@code Collapse} and
 * {@code Death} take their turns after the player's. The campaign has the state {@code Campaign};
 * {@code CampaignRules} leaves its order to {@code CampaignFlow}, and its special rules to {@code
 * Dice} and {@code Fog}. The numbers are in {@code PurgatoryPack}. Bots end in {@code Bot}, and
 * screens in {@code Text}.
 */
@NullMarked
@ValueStyle
package dev.azar.purgatory;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
