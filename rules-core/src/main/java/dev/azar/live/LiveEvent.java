package dev.azar.live;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Replay;
import dev.azar.kernel.Seat;
import java.util.Optional;

/**
 * Something that happened in a live match. Store it as it is, but send a client only what {@link
 * #shownTo} or {@link #shownToSpectators} returns.
 *
 * <p>Coming and going gives no event, so every client gets the same stream however its connection
 * fares. {@link LiveView} says who is away.
 */
public sealed interface LiveEvent {
  /** Returns its place in the match's stream, from 1 and without gaps for any viewer. */
  int number();

  /** Returns when it happened. A timeout bears its due time, however late the tick came. */
  long atMillis();

  /** Returns the event as this seat may know it. */
  default LiveEvent shownTo(Seat viewer) {
    return this;
  }

  /** Returns the event as anyone may know it. */
  default LiveEvent shownToSpectators() {
    return this;
  }

  /**
   * The match took a step.
   *
   * @param events the game's own, each as its JSON text; while there are secrets, a spectator's
   * @param secrets empty in what is shown
   */
  record Stepped(
      int number,
      long atMillis,
      int step,
      Seat seat,
      ImmutableList<String> events,
      Optional<Secrets> secrets)
      implements LiveEvent {
    @Override
    public LiveEvent shownTo(Seat viewer) {
      return showing(secrets.map(all -> all.shown().get(viewer.number())).orElse(events));
    }

    @Override
    public LiveEvent shownToSpectators() {
      return showing(events);
    }

    private Stepped showing(ImmutableList<String> shown) {
      return new Stepped(number, atMillis, step, seat, shown, Optional.empty());
    }
  }

  /**
   * A seat ran out of time. A step that is played for it follows, or the end of the match.
   *
   * @param away whether it was its grace period that ran out, and not its clock
   */
  record TimedOut(int number, long atMillis, Seat seat, boolean away, OnTimeout answer)
      implements LiveEvent {}

  /** A seat gave up. */
  record Conceded(int number, long atMillis, Seat seat) implements LiveEvent {}

  /**
   * The match is over. The reason is the game's own, {@code conceded}, {@code timeout} or {@code
   * abandoned}.
   */
  record Ended(int number, long atMillis, Outcome outcome) implements LiveEvent {}

  /**
   * What only the host may know of a step.
   *
   * @param shown for each seat, the game's events as it may know them
   */
  record Secrets(Replay.Entry played, ImmutableList<ImmutableList<String>> shown) {}
}
