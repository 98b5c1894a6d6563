package dev.azar.live;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Replay;
import dev.azar.kernel.SavedMatch;
import dev.azar.kernel.Seat;
import java.util.List;
import java.util.stream.Stream;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/**
 * Every event of one live match, secrets included, for a host that keeps them in memory. A host
 * with a database keeps a row for each event instead, and selects those after a client's last.
 */
public record LiveJournal(PVector<LiveEvent> events) {
  /** The journal of a match that has just opened. */
  public static final LiveJournal EMPTY = new LiveJournal(TreePVector.empty());

  /** Returns the journal with the next events. Throws at a gap or a repeat in their numbers. */
  public LiveJournal plus(List<LiveEvent> next) {
    PVector<LiveEvent> all = events;
    for (LiveEvent event : next) {
      checkArgument(
          event.number() == all.size() + 1,
          "event %s cannot follow event %s",
          event.number(),
          all.size());
      all = all.plus(event);
    }
    return new LiveJournal(all);
  }

  /** Returns all that the seat is shown after the event with this number; 0 gives everything. */
  public ImmutableList<LiveEvent> shownSince(Seat seat, int lastSeen) {
    return after(lastSeen).map(event -> event.shownTo(seat)).collect(toImmutableList());
  }

  /** Returns the same for a spectator. */
  public ImmutableList<LiveEvent> shownToSpectatorsSince(int lastSeen) {
    return after(lastSeen).map(LiveEvent::shownToSpectators).collect(toImmutableList());
  }

  /**
   * Returns the replay of the game's steps, with those that were played for a seat. After a forfeit
   * it is of an unfinished match, since the game knows nothing of clocks.
   */
  public Replay toReplay(LiveMatch live) {
    checkArgument(
        events.size() == live.lastEvent(),
        "the match has had %s events, but the journal holds %s",
        live.lastEvent(),
        events.size());
    ImmutableList.Builder<Replay.Entry> steps = ImmutableList.builder();
    for (LiveEvent event : events) {
      if (event instanceof LiveEvent.Stepped stepped) {
        checkArgument(stepped.secrets().isPresent(), "event %s lacks its secrets", event.number());
        steps.add(stepped.secrets().get().played());
      }
    }
    SavedMatch match = live.match();
    return new Replay(match.rules(), match.setup(), match.seed(), steps.build());
  }

  /** The number comes from a client, so it may be anything. */
  private Stream<LiveEvent> after(int lastSeen) {
    return events.subList(Math.max(0, Math.min(lastSeen, events.size())), events.size()).stream();
  }
}
