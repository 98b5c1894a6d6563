/**
 * Chess Purgatory in the lab. {@code ArenaScenario} plays one duel, and {@code CampaignScenario} a
 * campaign.
 */
@NullMarked
@ValueStyle
package dev.azar.sim.purgatory;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
