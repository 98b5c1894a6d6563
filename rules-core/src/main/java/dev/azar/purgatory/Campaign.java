package dev.azar.purgatory;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.kernel.Rng;

/**
 * The state of a campaign.
 *
 * @param chapter from 1
 * @param game how many games of chess have begun; it never rewinds, so each has its own luck
 */
public record Campaign(CampaignSetup setup, int chapter, int game, Phase phase, Rng rng) {
  /** Checks the counts. */
  public Campaign {
    checkArgument(chapter >= 1 && game >= 1, "chapters and games count from 1");
  }

  Campaign in(Phase next) {
    return new Campaign(setup, chapter, game, next, rng);
  }
}
