package dev.azar.lobby;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Iterables;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SavedMatch;
import dev.azar.kernel.Seat;
import dev.azar.live.SeatClock;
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
 * @param options the game's, as its opener chose them
 */
public record Room(
    String id,
    Optional<String> game,
    Rng seed,
    long openedAt,
    long quietSince,
    ImmutableList<Chair> chairs,
    Optional<Play> play,
    OptionalLong wakeAt,
    Optional<ImmutableSortedMap<String, String>> options) {
  /** Creates a room with no options. */
  public Room(
      String id,
      Optional<String> game,
      Rng seed,
      long openedAt,
      long quietSince,
      ImmutableList<Chair> chairs,
      Optional<Play> play,
      OptionalLong wakeAt) {
    this(id, game, seed, openedAt, quietSince, chairs, play, wakeAt, Optional.empty());
  }

  /**
   * What is in a seat.
   *
   * @param since when it was taken or vacated, or the room opened
   * @param said the number of its player's last chat line
   * @param deck the text of its player's deck list
   */
  public record Chair(Optional<String> player, long since, int said, Optional<String> deck) {
    /** Creates a chair with no deck. */
    public Chair(Optional<String> player, long since, int said) {
      this(player, since, said, Optional.empty());
    }
  }

  /**
   * What a started room is playing.
   *
   * @param tables each unfinished match, by the first of its seats in the room
   * @param clocks those of the humans, under a pack with a turn clock
   */
  public record Play(
      PSortedMap<Seat, SavedMatch> tables,
      ImmutableList<Thought> thoughts,
      Optional<ImmutableList<Clock>> clocks) {
    /** Creates a play with no clocks. */
    public Play(PSortedMap<Seat, SavedMatch> tables, ImmutableList<Thought> thoughts) {
      this(tables, thoughts, Optional.empty());
    }
  }

  /**
   * One human's turn clock.
   *
   * @param standIns how many actions have been played for them since their own last one
   */
  public record Clock(Seat seat, SeatClock clock, int standIns) {}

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
    return new Room(
        id, game, seed, openedAt, now, ImmutableList.copyOf(changed), play, wakeAt, options);
  }

  Room with(Play next) {
    return new Room(
        id, game, seed, openedAt, quietSince, chairs, Optional.of(next), wakeAt, options);
  }

  Room with(PSortedMap<Seat, SavedMatch> tables, ImmutableList<Thought> thoughts) {
    return with(new Play(tables, thoughts, play.flatMap(Play::clocks)));
  }

  Room wakingAt(OptionalLong at) {
    return new Room(id, game, seed, openedAt, quietSince, chairs, play, at, options);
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
