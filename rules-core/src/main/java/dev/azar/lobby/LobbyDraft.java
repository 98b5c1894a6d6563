package dev.azar.lobby;

import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.List;

/** One step under way: the lobby so far, the events so far, and the moment that it has reached. */
final class LobbyDraft {
  private final List<LobbyEvent> events = new ArrayList<>();
  private Lobby lobby;
  private long now;

  LobbyDraft(Lobby lobby) {
    this.lobby = lobby;
    this.now = lobby.clock();
  }

  Lobby lobby() {
    return lobby;
  }

  long now() {
    return now;
  }

  void advanceTo(long millis) {
    now = Math.max(now, millis);
  }

  void put(Player player) {
    lobby = lobby.with(player, now);
  }

  void put(Room room) {
    lobby = lobby.with(room, now);
  }

  void remove(Room room) {
    lobby = lobby.withoutRoom(room.id(), now);
  }

  void tell(LobbyEvent event) {
    events.add(event);
  }

  /** What takes the draft back to how it is now. */
  Runnable rollback() {
    Lobby before = lobby;
    int told = events.size();
    return () -> {
      lobby = before;
      events.subList(told, events.size()).clear();
    };
  }

  Step<Lobby, LobbyEvent> accepted() {
    return Step.accepted(lobby, events);
  }
}
