package dev.azar.live;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.SavedMatch;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The state of a live match. It holds every secret and no history, so it does not grow with the
 * steps. The history is the match's events, which the host appends to a {@linkplain LiveJournal
 * journal}.
 *
 * @param outcome how it ended; a forfeit is recorded here, and leaves {@code match} unfinished
 * @param lastEvent the number of the latest event, or 0
 * @param changedAtMillis when it last changed; a command from before then is taken as sent then
 */
public record LiveMatch(
    LiveSettings settings,
    SavedMatch match,
    ImmutableList<LiveSeat> seats,
    Optional<Outcome> outcome,
    int lastEvent,
    long changedAtMillis) {
  /** Returns when the next seat times out, which is when the host should tick. */
  public OptionalLong nextWake() {
    return outcome.isPresent()
        ? OptionalLong.empty()
        : seats.stream().flatMapToLong(seat -> seat.due(settings).stream()).min();
  }
}
