/**
 * The story in the lab. {@code StoryScenario} plays a campaign, which {@code CampaignRecorder}
 * measures.
 */
@NullMarked
@ValueStyle
package dev.azar.sim.story;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
