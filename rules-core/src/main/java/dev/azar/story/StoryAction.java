package dev.azar.story;

import dev.azar.duel.DuelAction;

/** What the player of the story can do. {@link StoryGame} gives each its id. */
public sealed interface StoryAction {
  /** Picks one of the scene's choices, by its id. */
  record Go(String choice) implements StoryAction {}

  /** Begins the duel that waits at the scene. */
  record Fight() implements StoryAction {}

  /** Begins a Free Duel, at a shop. */
  record Challenge(int rival) implements StoryAction {}

  /** Acts in the duel. The rival's answer is part of the same step. */
  record Play(DuelAction action) implements StoryAction {}

  /** Gives up the duel, which counts as a loss. */
  record Forfeit() implements StoryAction {}

  /** After a game over, plays that duel again with a new deal. */
  record Retry() implements StoryAction {}

  /** After a game over, returns to the title and the last save. */
  record Title() implements StoryAction {}

  /** Saves, at a shop or the epilogue. */
  record Save() implements StoryAction {}

  /** Buys a card by its password, at a shop. Leading zeros do not count. */
  record Buy(int password) implements StoryAction {}

  /** Opens the deck for building. */
  record Build() implements StoryAction {}

  /** Moves a copy of a card from the trunk to the deck. */
  record Add(int card) implements StoryAction {}

  /** Moves a copy of a card from the deck to the trunk. */
  record Remove(int card) implements StoryAction {}

  /** Closes the deck, which must be full. */
  record Done() implements StoryAction {}
}
