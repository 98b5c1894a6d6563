package dev.azar.story;

import com.google.common.collect.ImmutableList;

/** What the client of an online story asks of its server. {@link OnlineStory} builds it. */
public sealed interface StoryRequest {
  /** The version of the requests and answers that this release writes. */
  int FORMAT = 1;

  /** The version that the client wrote. A server refuses one that it does not know. */
  int format();

  /**
   * What the player did outside duels, which the server takes again on its own record. The last
   * action is usually {@code save}, or one that needs a ticket.
   *
   * @param revision that of the account from which the player started
   * @param actions the story's action ids, in order
   * @param progress where the client says that they lead; it is checked, and never stored
   */
  record Moves(int format, long revision, ImmutableList<String> actions, Progress progress)
      implements StoryRequest {
    /** A request in the present format. */
    public Moves(long revision, ImmutableList<String> actions, Progress progress) {
      this(FORMAT, revision, actions, progress);
    }
  }

  /** The open duel was played to its end. */
  record Result(int format, Submission submission) implements StoryRequest {
    /** A request in the present format. */
    public Result(Submission submission) {
      this(FORMAT, submission);
    }
  }

  /** The player gives up the open duel, whose ticket has this id. */
  record Forfeit(int format, String ticket) implements StoryRequest {
    /** A request in the present format. */
    public Forfeit(String ticket) {
      this(FORMAT, ticket);
    }
  }
}
