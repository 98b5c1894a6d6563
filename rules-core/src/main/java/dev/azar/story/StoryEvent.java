package dev.azar.story;

import com.google.common.collect.ImmutableList;
import dev.azar.duel.DuelEvent;

/** What happens in the story. */
public sealed interface StoryEvent {
  /** The story went through a scene without stopping. */
  record Passed(String scene, ImmutableList<String> lines) implements StoryEvent {}

  /** The story stopped at a scene, whose lines are in the view. */
  record Arrived(String scene) implements StoryEvent {}

  /** A duel began. A Free Duel's music cue is empty. */
  record DuelBegan(Encounter encounter, boolean free, String music) implements StoryEvent {}

  /** Something happened in the duel. */
  record InDuel(DuelEvent event) implements StoryEvent {}

  /** The player won a duel. */
  record DuelWon(int rival, boolean free, Reward reward) implements StoryEvent {}

  /** The player lost a duel, or gave it up. */
  record DuelLost(int rival, boolean free) implements StoryEvent {}

  /** A rival is now open in Free Duel. */
  record Unlocked(int rival) implements StoryEvent {}

  /** The loss stops the campaign. */
  record GameOver() implements StoryEvent {}

  /** The player saved; the host may store the progress. */
  record Saved(Progress progress) implements StoryEvent {}

  /** The player went back to the title, and from there to the last save. */
  record Loaded(String scene) implements StoryEvent {}

  /** A card was bought, and lies in the trunk. */
  record Bought(int card, int cost) implements StoryEvent {}

  /** A card went from the trunk to the deck. */
  record Added(int card) implements StoryEvent {}

  /** A card went from the deck to the trunk. */
  record Removed(int card) implements StoryEvent {}
}
