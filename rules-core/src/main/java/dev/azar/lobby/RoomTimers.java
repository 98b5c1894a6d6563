package dev.azar.lobby;

import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/** Each room's one next timer: a seat to fill, the start, a regular's answer or a timeout. */
final class RoomTimers {
  private final LobbyPack pack;
  private final Regulars regulars;
  private final Matches matches;
  private final HumanClocks clocks;

  RoomTimers(LobbyPack pack, Regulars regulars, Matches matches, HumanClocks clocks) {
    this.clocks = clocks;
    this.pack = pack;
    this.regulars = regulars;
    this.matches = matches;
  }

  /** Fires what is due, in time order, each at its own time. */
  void runUntil(LobbyDraft draft, long now) {
    while (!draft.lobby().alarms().isEmpty() && draft.lobby().alarms().first().at() <= now) {
      Lobby.Alarm alarm = draft.lobby().alarms().first();
      draft.advanceTo(alarm.at());
      change(draft, draft.lobby().room(alarm.room()), room -> fire(draft, room));
    }
    draft.advanceTo(now);
  }

  /**
   * Changes a room and sets its next timer, or closes it. A game is someone else's code, and if its
   * exception got out, the timer would stay due and no room would ever move again.
   */
  void change(LobbyDraft draft, Room room, UnaryOperator<Room> rule) {
    Runnable rollback = draft.rollback();
    Room changed;
    try {
      changed = rule.apply(room);
    } catch (RuntimeException e) {
      rollback.run();
      draft.tell(new LobbyEvent.Failed(draft.now(), room.id(), e.toString()));
      Seating.close(draft, room);
      return;
    }
    boolean playedOut =
        changed.game().isPresent()
            && changed.play().filter(play -> play.tables().isEmpty()).isPresent();
    if (playedOut || Seating.firstHuman(draft.lobby(), changed).isEmpty()) {
      Seating.close(draft, changed);
    } else {
      draft.put(changed.wakingAt(wake(draft, changed)));
    }
  }

  /** Sets again each timer that new regulars, or a new pack, have moved. */
  void reviewAll(LobbyDraft draft) {
    for (Room room : draft.lobby().rooms().values()) {
      OptionalLong wake = wake(draft, room);
      if (!wake.equals(room.wakeAt())) {
        draft.put(room.wakingAt(wake));
      }
    }
  }

  private Room fire(LobbyDraft draft, Room room) {
    if (due(draft.lobby(), room).orElse(Long.MAX_VALUE) > draft.now()) {
      return room; // The alarm was set under another pack.
    }
    if (room.play().isPresent()) {
      return clocks.late(room, draft.now()).isEmpty()
          ? matches.answer(draft, room, nextThought(room).orElseThrow())
          : matches.timeOut(draft, room);
    }
    return room.freeSeat()
        .map(seat -> regulars.fill(draft, room, seat))
        .orElseGet(() -> matches.start(draft, room));
  }

  /** Seats fill in order, so one whose own time has passed fills right after the one before. */
  private OptionalLong wake(LobbyDraft draft, Room room) {
    OptionalLong due = due(draft.lobby(), room);
    return due.isEmpty() ? due : OptionalLong.of(Math.max(due.getAsLong(), draft.now()));
  }

  private OptionalLong due(Lobby lobby, Room room) {
    if (room.play().isPresent()) {
      return LongStream.concat(
              nextThought(room).stream().mapToLong(Room.Thought::dueAt),
              clocks.firstDeadline(room).stream())
          .min();
    }
    return room.freeSeat()
        .map(seat -> regulars.dueIn(lobby, room, seat))
        .orElse(OptionalLong.of(room.quietSince() + pack.quietSeconds() * 1000L));
  }

  private static Optional<Room.Thought> nextThought(Room room) {
    return room.play().orElseThrow().thoughts().stream()
        .min(
            Comparator.comparingLong(Room.Thought::dueAt)
                .thenComparing(Room.Thought::seat)
                .thenComparing(Room.Thought::decision));
  }
}
