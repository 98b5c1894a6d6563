package dev.azar.lobby;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SavedMatch;
import dev.azar.kernel.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.pcollections.PSortedMap;

/**
 * A room, secrets included: one row of a host's database. Times are in milliseconds.
 *
 * @param game empty if the host referees the match itself
 * @param quietSince the last join, leave or human chat
 * @param play empty until the room starts
 * @param wakeAt when its next timer is due: the column to index
 */
public record Room(
    String id,
    Optional<String> game,
    Rng seed,
    long openedAt,
    long quietSince,
    ImmutableList<Chair> chairs,
    Optional<Play> play,
    OptionalLong wakeAt) {
  /**
   * What is in a seat.
   *
   * @param since when it was taken or vacated, or the room opened
   * @param said the number of its player's last chat line
   */
  public record Chair(Optional<String> player, long since, int said) {}

  /**
   * What a started room is playing.
   *
   * @param tables each unfinished match, by the first of its seats in the room
   */
  public record Play(PSortedMap<Seat, SavedMatch> tables, ImmutableList<Thought> thoughts) {}

  /** One regular's pause over one decision. */
  public record Thought(Seat seat, String decision, long dueAt) {}

  /** Where this player sits. */
  public Optional<Seat> seatOf(String player) {
    return firstSeatWith(Optional.of(player));
  }

  /** The ids of those who sit here, by seat. */
  public ImmutableList<String> players() {
    return chairs.stream().flatMap(chair -> chair.player().stream()).collect(toImmutableList());
  }

  /** The seat that fills next; empty if the room is full. */
  public Optional<Seat> freeSeat() {
    return firstSeatWith(Optional.empty());
  }

  Chair chair(Seat seat) {
    return chairs.get(seat.number());
  }

  /** Every change of a chair is a join, a leave or a human's line, and so ends the quiet. */
  Room with(Seat seat, Chair chair, long now) {
    List<Chair> changed = new ArrayList<>(chairs);
    changed.set(seat.number(), chair);
    return new Room(id, game, seed, openedAt, now, ImmutableList.copyOf(changed), play, wakeAt);
  }

  Room with(Play next) {
    return new Room(id, game, seed, openedAt, quietSince, chairs, Optional.of(next), wakeAt);
  }

  Room wakingAt(OptionalLong at) {
    return new Room(id, game, seed, openedAt, quietSince, chairs, play, at);
  }

  /** A stream that anyone could compute, and that therefore tells nothing of the match's seed. */
  Rng luck(String purpose, Seat seat) {
    return Rng.ofText(id + ":" + purpose + ":" + seat);
  }

  private Optional<Seat> firstSeatWith(Optional<String> player) {
    int found = Iterables.indexOf(chairs, chair -> chair.player().equals(player));
    return found < 0 ? Optional.empty() : Optional.of(new Seat(found));
  }
}
