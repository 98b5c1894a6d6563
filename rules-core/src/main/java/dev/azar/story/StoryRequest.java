package dev.azar.story;

import com.google.common.collect.ImmutableList;

/** What the client of an online story asks of its server. {@link OnlineStory} builds it. */
public sealed interface StoryRequest {
  /**
   * What the player did outside duels, which the server takes again on its own record. The last
   * action is usually {@code save}, or one that needs a ticket.
   *
   * @param revision that of the account from which the player started
   * @param actions the story's action ids, in order
   * @param progress where the client says that they lead; it is checked, and never stored
   */
  record Moves(long revision, ImmutableList<String> actions, Progress progress)
      implements StoryRequest {}

  /** The open duel was played to its end. */
  record Result(Submission submission) implements StoryRequest {}

  /** The player gives up the open duel, whose ticket has this id. */
  record Forfeit(String ticket) implements StoryRequest {}
}
