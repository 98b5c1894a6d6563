package dev.azar.story;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Rng;
import java.util.Optional;
import java.util.UUID;

/**
 * A server's own record of one player's story. Only a {@link StoryReferee} changes it. It holds no
 * secret, so the player's client gets it whole, and plays on from it as an {@link OnlineStory}.
 *
 * @param revision counts its changes; moves that were made from an older one are refused
 * @param progress where the player stands, as far as the server has been told
 * @param saved the last save, or else the beginning
 * @param gameOver whether the player must now retry or return to the title
 * @param duels how many tickets the account has had
 * @param duel the duel that is open, if one is
 * @param receipt the request that made this revision, kept in case its answer was lost
 */
public record StoryAccount(
    UUID id,
    long revision,
    Progress progress,
    CloudSave saved,
    boolean gameOver,
    int duels,
    Optional<Setback> setback,
    Optional<OpenDuel> duel,
    Optional<Receipt> receipt) {
  /**
   * A ticket that is not settled yet.
   *
   * @param free whether it is a Free Duel, and not the scene's own
   */
  public record OpenDuel(Ticket ticket, boolean free) {}

  /**
   * What a request did.
   *
   * @param request the request's fingerprint
   */
  public record Receipt(String request, ImmutableList<StoryEvent> events) {}

  /** The story outside its duel. Tickets deal every duel, so its own generator decides nothing. */
  Story story() {
    StoryPhase phase = gameOver ? new StoryPhase.Beaten() : new StoryPhase.Roaming();
    return new Story(progress, saved.progress(), phase, duels, setback, Rng.of(0));
  }

  /** The next revision, which stands where this story does. */
  StoryAccount next(Story story, CloudSave lastSave, Optional<OpenDuel> open) {
    return new StoryAccount(
        id,
        revision + 1,
        story.progress(),
        lastSave,
        open.isEmpty() && story.phase() instanceof StoryPhase.Beaten,
        story.duels(),
        story.setback(),
        open,
        Optional.empty());
  }

  StoryAccount with(Receipt kept) {
    return new StoryAccount(
        id, revision, progress, saved, gameOver, duels, setback, duel, Optional.of(kept));
  }
}
