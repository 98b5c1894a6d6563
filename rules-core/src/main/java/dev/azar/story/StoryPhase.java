package dev.azar.story;

import dev.azar.duel.Duel;

/** What the player of a {@link Story} is doing. */
public sealed interface StoryPhase {
  /** Standing at a scene. */
  record Roaming() implements StoryPhase {}

  /** Moving cards between the deck and the trunk. Only now may the deck be short. */
  record Building() implements StoryPhase {}

  /**
   * In a duel.
   *
   * @param free whether it is a Free Duel, and not the scene's own
   */
  record Duelling(Encounter encounter, boolean free, Duel duel) implements StoryPhase {}

  /** Choosing between a retry and the title. */
  record Beaten() implements StoryPhase {}
}
