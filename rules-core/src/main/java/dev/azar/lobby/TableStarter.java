package dev.azar.lobby;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.lobby.Matches.Table;
import java.util.List;
import java.util.Optional;

/**
 * Starts the match at each table of a room, and says beforehand whether the room's game can be
 * played and where a human may sit.
 *
 * @param guardsProgramSeats false only for a replay of rules version 1, in which a human could get
 *     a program's seat
 */
record TableStarter(Games games, boolean guardsProgramSeats) {
  private static final Rng.Label TABLES = Rng.label("lobby.tables");

  Optional<LobbyRefusal> checkGame(String game, int seats, Rng seed) {
    Optional<Match> match;
    try {
      match = games.start(game, seats, seed);
    } catch (RuntimeException e) {
      return LobbyRefusal.of(
          "bad-game", game + " cannot start in a room of " + seats + ": " + e.getMessage());
    }
    if (match.isEmpty()) {
      return LobbyRefusal.of("no-such-game", "There is no such game.");
    }
    int needed = match.get().seats().size();
    return seats % needed == 0
        ? LobbyRefusal.NONE
        : LobbyRefusal.of(
            "wrong-size",
            game + " seats " + needed + " at a table, so a room of " + seats + " cannot play it.");
  }

  /** Refuses a human the room's next free seat if only a program can play it. */
  Optional<LobbyRefusal> checkFreeSeat(Room room) {
    if (!guardsProgramSeats || room.game().isEmpty()) {
      return LobbyRefusal.NONE;
    }
    int free = room.freeSeat().orElseThrow().number();
    try {
      Table table = newTable(room, 0);
      int place = free % table.match().seats().size();
      Match match = (place == free ? table : newTable(room, free - place)).match();
      return match.withPeopleIn(ImmutableList.of(new Seat(place))).isPresent()
          ? LobbyRefusal.NONE
          : LobbyRefusal.of("program-seat", "The next seat is one that only a program can play.");
    } catch (RuntimeException e) {
      // A game that cannot start closes its room with a Failed event when the room starts.
      return LobbyRefusal.NONE;
    }
  }

  /** The table from this seat on. No seat that a human has keeps a program's privileges. */
  Table start(LobbyDraft draft, Room room, int first) {
    Table table = newTable(room, first);
    List<Seat> humans =
        table.match().seats().stream()
            .filter(seat -> Matches.isHuman(draft, room, table.inRoom(seat)))
            .toList();
    if (!guardsProgramSeats) {
      return table;
    }
    return table
        .match()
        .withPeopleIn(humans)
        .map(fair -> new Table(table.first(), fair))
        .orElseThrow(() -> new IllegalStateException("a human sits where only a program can play"));
  }

  private Table newTable(Room room, int first) {
    String game = room.game().orElseThrow();
    // Neighbours see each other's tables, so each table has luck of its own.
    Rng seed = first == 0 ? room.seed() : room.seed().fork(TABLES).fork(first);
    return games
        .start(game, room.chairs().size(), seed)
        .map(match -> new Table(new Seat(first), match))
        .orElseThrow(() -> new IllegalStateException("the game " + game + " is no longer offered"));
  }
}
