package dev.azar.lobby;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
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

  Optional<LobbyRefusal> checkGame(Room room) {
    TableChoices choices = choices(room, ImmutableSortedMap.of());
    if (!TextLimits.isStorable(choices.options())) {
      return tooLong("bad-game", "A room's options have");
    }
    if (room.game().isEmpty()) {
      return LobbyRefusal.NONE;
    }
    String game = room.game().get();
    int seats = room.chairs().size();
    Optional<Match> match;
    try {
      match = games.start(game, seats, room.seed(), choices);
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

  /**
   * Refuses a human the room's next free seat if the game cannot take their deck there, or if only
   * a program can play it.
   */
  Optional<LobbyRefusal> checkFreeSeat(Room room, Optional<String> deck) {
    if (!deck.map(TextLimits::isStorable).orElse(true)) {
      return tooLong("bad-deck", "A deck list has");
    }
    if (!guardsProgramSeats || room.game().isEmpty()) {
      return LobbyRefusal.NONE;
    }
    Seat free = room.freeSeat().orElseThrow();
    Room joined = room.with(free, new Room.Chair(Optional.empty(), 0, 0, deck), 0);
    try {
      Table table = newTable(joined, 0);
      int place = free.number() % table.match().seats().size();
      Match match =
          (place == free.number() ? table : newTable(joined, free.number() - place)).match();
      return match.withPeopleIn(ImmutableList.of(new Seat(place))).isPresent()
          ? LobbyRefusal.NONE
          : LobbyRefusal.of("program-seat", "The next seat is one that only a program can play.");
    } catch (RuntimeException e) {
      // Without a deck, a game that cannot start closes its room with a Failed event when it
      // starts.
      return deck.isEmpty()
          ? LobbyRefusal.NONE
          : LobbyRefusal.of("bad-deck", "That deck cannot be played: " + e.getMessage());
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

  /** Only a match can say how many seats it has, and so whose decks are its own. */
  private Table newTable(Room room, int first) {
    Table plain = newTable(room, first, ImmutableSortedMap.of());
    ImmutableSortedMap.Builder<Seat, String> brought = ImmutableSortedMap.naturalOrder();
    for (Seat seat : plain.match().seats()) {
      if (plain.inRoom(seat).number() < room.chairs().size()) {
        room.chair(plain.inRoom(seat)).deck().ifPresent(deck -> brought.put(seat, deck));
      }
    }
    ImmutableSortedMap<Seat, String> decks = brought.buildOrThrow();
    return decks.isEmpty() ? plain : newTable(room, first, decks);
  }

  private Table newTable(Room room, int first, ImmutableSortedMap<Seat, String> decks) {
    String game = room.game().orElseThrow();
    // Neighbours see each other's tables, so each table has luck of its own.
    Rng seed = first == 0 ? room.seed() : room.seed().fork(TABLES).fork(first);
    return games
        .start(game, room.chairs().size(), seed, choices(room, decks))
        .map(match -> new Table(new Seat(first), match))
        .orElseThrow(() -> new IllegalStateException("the game " + game + " is no longer offered"));
  }

  private static TableChoices choices(Room room, ImmutableSortedMap<Seat, String> decks) {
    return new TableChoices(room.options().orElse(ImmutableSortedMap.of()), decks);
  }

  private static Optional<LobbyRefusal> tooLong(String code, String subject) {
    return LobbyRefusal.of(
        code, subject + " at most " + TextLimits.LONGEST_CHOICES + " whole characters.");
  }
}
