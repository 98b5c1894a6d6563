package dev.azar.lobby;

import dev.azar.kernel.Seat;
import java.util.Optional;

/** Sitting down and getting up, which is the same for humans and regulars. */
final class Seating {
  private Seating() {}

  static Room sit(LobbyDraft draft, Room room, Player player, Optional<String> deck) {
    Seat seat = room.freeSeat().orElseThrow();
    draft.put(player.inMoreRooms(1));
    draft.tell(new LobbyEvent.Joined(draft.now(), room.id(), seat, player.id()));
    return room.with(
        seat, new Room.Chair(Optional.of(player.id()), draft.now(), 0, deck), draft.now());
  }

  static Room getUp(LobbyDraft draft, Room room, String player) {
    Seat seat = room.seatOf(player).orElseThrow();
    draft.put(draft.lobby().player(player).inMoreRooms(-1));
    draft.tell(new LobbyEvent.Left(draft.now(), room.id(), seat, player));
    return room.with(seat, new Room.Chair(Optional.empty(), draft.now(), 0), draft.now());
  }

  static void close(LobbyDraft draft, Room room) {
    room.players().forEach(player -> getUp(draft, room, player));
    draft.remove(room);
    draft.tell(new LobbyEvent.Closed(draft.now(), room.id()));
  }

  /** The human in the lowest seat. */
  static Optional<String> firstHuman(Lobby lobby, Room room) {
    return room.players().stream().filter(id -> !lobby.player(id).regular()).findFirst();
  }
}
