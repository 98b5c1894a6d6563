package dev.azar.lobby;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Match;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Played;
import dev.azar.kernel.Replay;
import dev.azar.kernel.SavedMatch;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import dev.azar.kernel.WorldInputs;
import dev.azar.live.OnTimeout;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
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
  private final HumanClocks clocks;
  private final WorldInputs inputs;

  Matches(
      LobbyPack pack,
      Games games,
      Regulars regulars,
      TableStarter starter,
      HumanClocks clocks,
      WorldInputs inputs) {
    this.clocks = clocks;
    this.inputs = inputs;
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
        botsMove(
            room,
            thought.seat(),
            () ->
                match.suggest(
                    sitting.seat(),
                    regulars.bot(draft.lobby(), room, thought, sitting),
                    thought.decision()));
    Table next = table.after(match.play(match.nextStep(), sitting.seat(), action));
    report(draft, room, next);
    regulars.maybeRemark(draft, room, thought.seat(), match.nextStep());
    Room.Play play = room.play().orElseThrow();
    ImmutableList<Room.Thought> others =
        play.thoughts().stream().filter(other -> !other.equals(thought)).collect(toImmutableList());
    return settle(draft, room.with(play.tables(), others), next);
  }

  /** A human's action has been accepted. */
  Room played(LobbyDraft draft, Room room, Table next) {
    report(draft, room, next);
    Seat seat = next.inRoom(next.match().lastPlayed().orElseThrow().seat());
    return settle(draft, clocks.acted(room, seat, false), next);
  }

  /**
   * Answers the first clock that has run out. Humans of one table who forfeit in the same
   * millisecond lose together, as in a live match.
   */
  Room timeOut(LobbyDraft draft, Room room) {
    List<Room.Clock> late = clocks.late(room, draft.now());
    Seat seat = late.get(0).seat();
    Table table = tableOf(room, seat).orElseThrow();
    Match match = table.match();
    ImmutableList<Seat> seats = table.inRoom(match.seats());
    List<Seat> losers =
        late.stream()
            .filter(clock -> clocks.answer(clock) == OnTimeout.FORFEIT)
            .map(Room.Clock::seat)
            .filter(seats::contains)
            .toList();
    if (!losers.isEmpty()) {
      for (Seat loser : losers) {
        draft.tell(new LobbyEvent.TimedOut(draft.now(), room.id(), loser, OnTimeout.FORFEIT));
      }
      ImmutableList<Seat> winners =
          seats.stream().filter(other -> !losers.contains(other)).collect(toImmutableList());
      return finish(draft, room, table, new Outcome(winners, "timeout"));
    }
    OnTimeout answer = clocks.answer(late.get(0));
    draft.tell(new LobbyEvent.TimedOut(draft.now(), room.id(), seat, answer));
    Seat own = table.sitting(seat).seat();
    String action =
        answer == OnTimeout.BOT
            ? botsMove(room, seat, () -> match.suggest(own, match.defaultBot(own)))
            : match.legal(own).get(0);
    Table next = table.after(match.play(match.nextStep(), own, action));
    report(draft, room, next);
    return settle(draft, clocks.acted(room, seat, true), next);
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

  /**
   * A replay holds each bot's move, so that it outlasts the bot. The digest tells two positions of
   * one step apart, since a refused command may have asked about a future that never came.
   */
  private String botsMove(Room room, Seat seat, Supplier<String> think) {
    SavedMatch saved =
        requireNonNull(room.play().orElseThrow().tables().floorEntry(seat)).getValue();
    int steps = saved.steps().size();
    String position = steps == 0 ? saved.seed().toString() : saved.steps().get(steps - 1).digest();
    return inputs.answer(
        "move " + room.id() + " " + seat + " " + (steps + 1) + " " + position, think);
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

  /** Stores the table with its regulars' thoughts and its humans' clocks, or ends it. */
  private Room settle(LobbyDraft draft, Room room, Table table) {
    Optional<Outcome> outcome = outcome(table);
    if (outcome.isPresent()) {
      return finish(draft, room, table, outcome.get());
    }
    ImmutableList<Seat> seats = table.inRoom(table.match().seats());
    ImmutableList.Builder<Room.Thought> thoughts = ImmutableList.builder();
    thoughts.addAll(thoughtsBeside(room, seats));
    for (Seat seat : seats) {
      if (sitter(draft, room, seat).filter(Player::regular).isPresent()) {
        for (String decision : table.match().decisions(table.sitting(seat).seat())) {
          thoughts.add(thought(draft, room, seat, decision, table.match().nextStep()));
        }
      }
    }
    var tables = room.play().orElseThrow().tables().plus(table.first(), table.match().save());
    return clocks.follow(draft, room.with(tables, thoughts.build()), table);
  }

  private Room finish(LobbyDraft draft, Room room, Table table, Outcome outcome) {
    ImmutableList<Seat> seats = table.inRoom(table.match().seats());
    Optional<Replay> replay = Optional.of(table.match().toReplay());
    Awards.finish(
        draft,
        room,
        new LobbyEvent.Finished(draft.now(), room.id(), seats, outcome, replay),
        pack.experience());
    var tables = room.play().orElseThrow().tables().minus(table.first());
    return clocks.drop(room.with(tables, thoughtsBeside(room, seats)), seats);
  }

  private static ImmutableList<Room.Thought> thoughtsBeside(Room room, List<Seat> seats) {
    return room.play().orElseThrow().thoughts().stream()
        .filter(thought -> !seats.contains(thought.seat()))
        .collect(toImmutableList());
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
