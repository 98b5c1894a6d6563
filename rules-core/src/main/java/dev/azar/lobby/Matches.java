package dev.azar.lobby;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Match;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Played;
import dev.azar.kernel.Replay;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Optional;
import org.pcollections.TreePMap;

/**
 * A started room's matches. A game with fewer seats than the room is played at several tables of
 * neighbouring seats.
 */
final class Matches {
  private final LobbyPack pack;
  private final Games games;
  private final Regulars regulars;
  private final TableStarter starter;

  Matches(LobbyPack pack, Games games, Regulars regulars, TableStarter starter) {
    this.starter = starter;
    this.pack = pack;
    this.games = games;
    this.regulars = regulars;
  }

  /** A match, and the seat in the room that is its seat 0. */
  record Table(Seat first, Match match) {
    Seat inRoom(Seat seat) {
      return new Seat(first.number() + seat.number());
    }

    ImmutableList<Seat> inRoom(List<Seat> seats) {
      return seats.stream().map(this::inRoom).collect(toImmutableList());
    }

    Sitting sitting(Seat inRoom) {
      return new Sitting(match, new Seat(inRoom.number() - first.number()));
    }

    Table after(Step<Match, Played> step) {
      return new Table(first, step.orThrow().state());
    }
  }

  /** Starts the room, and sets its regulars thinking in the same step. */
  Room start(LobbyDraft draft, Room waiting) {
    draft.tell(new LobbyEvent.Started(draft.now(), waiting.id(), waiting.players()));
    Room room = waiting.with(new Room.Play(TreePMap.empty(), ImmutableList.of()));
    if (room.game().isPresent()) {
      for (int first = 0; first < room.chairs().size(); ) {
        Table table = starter.start(draft, room, first);
        room = settle(draft, room, table);
        first += table.match().seats().size();
      }
    }
    return room;
  }

  /** The unfinished match that this seat is in. */
  Optional<Table> tableOf(Room room, Seat seat) {
    return room.play()
        .map(play -> play.tables().floorEntry(seat))
        .filter(
            table ->
                seat.number() < table.getKey().number() + table.getValue().waitingSince().size())
        .map(
            table ->
                new Table(
                    table.getKey(), games.resume(room.game().orElseThrow(), table.getValue())));
  }

  /** A regular has thought long enough over one decision, and answers it. */
  Room answer(LobbyDraft draft, Room room, Room.Thought thought) {
    Table table = tableOf(room, thought.seat()).orElseThrow();
    Sitting sitting = table.sitting(thought.seat());
    Match match = table.match();
    String action =
        match.suggest(
            sitting.seat(),
            regulars.bot(draft.lobby(), room, thought, sitting),
            thought.decision());
    Table next = table.after(match.play(match.nextStep(), sitting.seat(), action));
    report(draft, room, next);
    regulars.maybeRemark(draft, room, thought.seat(), match.nextStep());
    Room.Play play = room.play().orElseThrow();
    ImmutableList<Room.Thought> others =
        play.thoughts().stream().filter(other -> !other.equals(thought)).collect(toImmutableList());
    return settle(draft, room.with(new Room.Play(play.tables(), others)), next);
  }

  /** A human's action has been accepted. */
  Room played(LobbyDraft draft, Room room, Table next) {
    report(draft, room, next);
    return settle(draft, room, next);
  }

  Room concede(LobbyDraft draft, Room room, Seat seat) {
    return tableOf(room, seat)
        .map(
            table ->
                table.after(
                    table
                        .match()
                        .play(table.match().nextStep(), table.sitting(seat).seat(), Match.CONCEDE)))
        .map(next -> played(draft, room, next))
        .orElse(room);
  }

  static boolean isHuman(LobbyDraft draft, Room room, Seat seat) {
    return sitter(draft, room, seat).filter(player -> !player.regular()).isPresent();
  }

  private static void report(LobbyDraft draft, Room room, Table table) {
    Played played = table.match().lastPlayed().orElseThrow();
    draft.tell(
        new LobbyEvent.Acted(draft.now(), room.id(), table.inRoom(played.seat()), played.action()));
    for (Seat seat : table.match().seats()) {
      if (isHuman(draft, room, table.inRoom(seat))) {
        draft.tell(
            new LobbyEvent.Told(
                draft.now(), room.id(), table.inRoom(seat), table.match().shown(seat)));
      }
    }
  }

  /** Stores the table and its regulars' thoughts, or ends it. */
  private Room settle(LobbyDraft draft, Room room, Table table) {
    Room.Play play = room.play().orElseThrow();
    ImmutableList<Seat> seats = table.inRoom(table.match().seats());
    ImmutableList.Builder<Room.Thought> thoughts = ImmutableList.builder();
    play.thoughts().stream()
        .filter(thought -> !seats.contains(thought.seat()))
        .forEach(thoughts::add);
    Optional<Outcome> outcome = outcome(table);
    if (outcome.isPresent()) {
      Optional<Replay> replay = Optional.of(table.match().toReplay());
      Awards.finish(
          draft,
          room,
          new LobbyEvent.Finished(draft.now(), room.id(), seats, outcome.get(), replay),
          pack.experience());
      return room.with(new Room.Play(play.tables().minus(table.first()), thoughts.build()));
    }
    for (Seat seat : seats) {
      if (sitter(draft, room, seat).filter(Player::regular).isPresent()) {
        for (String decision : table.match().decisions(table.sitting(seat).seat())) {
          thoughts.add(thought(draft, room, seat, decision, table.match().nextStep()));
        }
      }
    }
    return room.with(
        new Room.Play(play.tables().plus(table.first(), table.match().save()), thoughts.build()));
  }

  /** A pause belongs to one bot's one decision, and runs on while that decision stays open. */
  private Room.Thought thought(LobbyDraft draft, Room room, Seat seat, String decision, int step) {
    return room.play().orElseThrow().thoughts().stream()
        .filter(thought -> thought.seat().equals(seat) && thought.decision().equals(decision))
        .findFirst()
        .orElseGet(
            () ->
                new Room.Thought(
                    seat,
                    decision,
                    draft.now() + regulars.thinkingMillis(room, seat, decision, step)));
  }

  private Optional<Outcome> outcome(Table table) {
    if (table.match().turn() instanceof Turn.Over over) {
      return Optional.of(
          new Outcome(table.inRoom(over.outcome().winners()), over.outcome().reason()));
    }
    return table.match().nextStep() > pack.longestMatch()
        ? Optional.of(Outcome.noWinner("unfinished"))
        : Optional.empty();
  }

  private static Optional<Player> sitter(LobbyDraft draft, Room room, Seat seat) {
    return room.chair(seat).player().map(draft.lobby()::player);
  }
}
