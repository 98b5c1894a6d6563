package dev.azar.story;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import java.util.Optional;

/**
 * A {@link StoryReferee}'s decision. The host stores the account and the record in one transaction,
 * even after a refusal, and then sends the whole answer to the client.
 *
 * @param format the version of this message; one that this release does not know cannot be read
 * @param events what the client could not work out alone: a duel's opening, its result and what
 *     follows from that, or a save
 * @param record the row for the ranking, if this answer settled a duel
 */
public record StoryAnswer(
    int format,
    StoryAccount account,
    ImmutableList<StoryEvent> events,
    Optional<DuelRecord> record,
    Optional<Refusal> refusal) {
  /** Why nothing of a request was taken: a code for programs, and a sentence for the player. */
  public record Refusal(String code, String reason) {}

  /** Checks the format. */
  public StoryAnswer {
    checkArgument(
        format == StoryRequest.FORMAT,
        "the answer has format %s, but this release reads format %s. Update the client.",
        format,
        StoryRequest.FORMAT);
  }

  StoryAnswer(
      StoryAccount account,
      ImmutableList<StoryEvent> events,
      Optional<DuelRecord> record,
      Optional<Refusal> refusal) {
    this(StoryRequest.FORMAT, account, events, record, refusal);
  }

  static StoryAnswer of(StoryAccount account, ImmutableList<StoryEvent> events) {
    return new StoryAnswer(account, events, Optional.empty(), Optional.empty());
  }

  static StoryAnswer unchanged(StoryAccount account) {
    return of(account, ImmutableList.of());
  }

  StoryAnswer refusing(String code, String reason) {
    return new StoryAnswer(account, events, record, Optional.of(new Refusal(code, reason)));
  }
}
