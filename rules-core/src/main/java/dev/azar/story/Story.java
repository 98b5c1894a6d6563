package dev.azar.story;

import dev.azar.kernel.Rng;
import java.util.Optional;

/**
 * The state of a campaign.
 *
 * @param saved where the title leads: the last save, or else the beginning
 * @param duels how many have been begun; it numbers their deals, and the title does not rewind it
 */
public record Story(
    Progress progress,
    Progress saved,
    StoryPhase phase,
    int duels,
    Optional<Setback> setback,
    Rng rng) {
  Story with(Progress changed) {
    return new Story(changed, saved, phase, duels, setback, rng);
  }

  Story countingDuel() {
    return new Story(progress, saved, phase, duels + 1, setback, rng);
  }

  Story in(StoryPhase next) {
    return new Story(progress, saved, next, duels, setback, rng);
  }
}
