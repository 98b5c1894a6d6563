package dev.azar.lobby;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Seat;
import dev.azar.live.OnTimeout;
import dev.azar.live.SeatClock;
import dev.azar.lobby.Matches.Table;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;

/**
 * The clocks of a room's humans, which run as those of a live match do. Under a pack with no turn
 * clock, a room keeps none and none runs out.
 */
record HumanClocks(Optional<TurnClock> settings) {
  /** Runs the clocks of a table's humans who are to act, and stops those of the others. */
  Room follow(LobbyDraft draft, Room room, Table table) {
    if (settings.isEmpty()) {
      return room;
    }
    NavigableMap<Seat, Room.Clock> clocks = bySeat(room);
    for (Seat seat : table.match().seats()) {
      Seat inRoom = table.inRoom(seat);
      if (Matches.isHuman(draft, room, inRoom)) {
        Room.Clock before = clocks.getOrDefault(inRoom, newClock(inRoom, 0));
        SeatClock clock =
            table.match().turn().awaits(seat)
                ? before.clock().started(draft.now())
                : before.clock().stopped(draft.now(), 0);
        clocks.put(inRoom, new Room.Clock(inRoom, clock, before.standIns()));
      }
    }
    return with(room, clocks);
  }

  /** Each action gives the seat its full time again, and its own ends a run of stand-ins. */
  Room acted(Room room, Seat seat, boolean byStandIn) {
    NavigableMap<Seat, Room.Clock> clocks = bySeat(room);
    if (settings.isPresent()) {
      clocks.computeIfPresent(
          seat, (same, clock) -> newClock(seat, byStandIn ? clock.standIns() + 1 : 0));
    } else {
      // The pack has lost its clock, and one that stayed would be overdue if it came back.
      clocks.clear();
    }
    return with(room, clocks);
  }

  Room drop(Room room, List<Seat> seats) {
    NavigableMap<Seat, Room.Clock> clocks = bySeat(room);
    seats.forEach(clocks::remove);
    return with(room, clocks);
  }

  OptionalLong deadline(Room room, Seat seat) {
    return all(room).stream()
        .filter(clock -> clock.seat().equals(seat))
        .flatMapToLong(clock -> deadline(clock).stream())
        .min();
  }

  OptionalLong firstDeadline(Room room) {
    return all(room).stream().flatMapToLong(clock -> deadline(clock).stream()).min();
  }

  /** The clocks that have run out, the earliest first and then by seat. */
  ImmutableList<Room.Clock> late(Room room, long now) {
    return all(room).stream()
        .filter(clock -> deadline(clock).orElse(Long.MAX_VALUE) <= now)
        .sorted(Comparator.comparingLong(clock -> deadline(clock).orElseThrow()))
        .collect(toImmutableList());
  }

  OnTimeout answer(Room.Clock late) {
    TurnClock clock = settings.orElseThrow();
    return late.standIns() >= clock.mostStandIns() ? OnTimeout.FORFEIT : clock.onTimeout();
  }

  private OptionalLong deadline(Room.Clock clock) {
    return settings
        .map(turn -> clock.clock().deadline(turn.control()))
        .orElse(OptionalLong.empty());
  }

  private Room.Clock newClock(Seat seat, int standIns) {
    return new Room.Clock(seat, settings.orElseThrow().control().newClock(), standIns);
  }

  private static ImmutableList<Room.Clock> all(Room room) {
    return room.play().flatMap(Room.Play::clocks).orElse(ImmutableList.of());
  }

  private static NavigableMap<Seat, Room.Clock> bySeat(Room room) {
    NavigableMap<Seat, Room.Clock> clocks = new TreeMap<>();
    all(room).forEach(clock -> clocks.put(clock.seat(), clock));
    return clocks;
  }

  private static Room with(Room room, NavigableMap<Seat, Room.Clock> clocks) {
    Room.Play play = room.play().orElseThrow();
    return room.with(
        new Room.Play(
            play.tables(),
            play.thoughts(),
            Optional.of(ImmutableList.copyOf(clocks.values())).filter(any -> !any.isEmpty())));
  }
}
