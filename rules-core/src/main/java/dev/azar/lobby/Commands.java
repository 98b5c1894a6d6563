package dev.azar.lobby;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Match;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Played;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Each command: its refusals first, then what it does. */
final class Commands {
  private static final Optional<Refusal> NO_SUCH_PLAYER =
      Refusal.of("no-such-player", "There is no such account.");
  private static final Optional<Refusal> NO_SUCH_ROOM =
      Refusal.of("no-such-room", "There is no such room.");
  private static final Optional<Refusal> SEATED =
      Refusal.of("already-seated", "You already sit in a room.");
  private static final Optional<Refusal> STARTED = Refusal.of("started", "The room has started.");
  private static final Optional<Refusal> BAD_NAME =
      Refusal.of("bad-name", "An id or a name " + Lines.NAME_RULE);

  private final LobbyPack pack;
  private final Regulars regulars;
  private final Matches matches;
  private final Schedule schedule;

  Commands(LobbyPack pack, Regulars regulars, Matches matches, Schedule schedule) {
    this.pack = pack;
    this.regulars = regulars;
    this.matches = matches;
    this.schedule = schedule;
  }

  Optional<Refusal> apply(Draft draft, LobbyCommand command) {
    if (command instanceof LobbyCommand.FromSeat fromSeat) {
      return fromSeat(draft, fromSeat);
    } else if (command instanceof LobbyCommand.Register register) {
      return register(draft, register);
    } else if (command instanceof LobbyCommand.Open open) {
      return open(draft, open);
    } else if (command instanceof LobbyCommand.Join join) {
      return join(draft, join);
    } else if (command instanceof LobbyCommand.Finish finish) {
      return finish(draft, finish);
    } else if (command instanceof LobbyCommand.Provision) {
      regulars.provision(draft);
      schedule.reviewAll(draft);
    }
    return Refusal.NONE;
  }

  private Optional<Refusal> register(Draft draft, LobbyCommand.Register register) {
    String id = register.player();
    if (!Lines.isName(id) || !Lines.isName(register.name())) {
      return BAD_NAME;
    }
    if (draft.lobby().players().containsKey(id)
        || pack.personas().stream().anyMatch(persona -> persona.id().equals(id))) {
      return Refusal.of("player-exists", "That account exists.");
    }
    String today = LocalDate.ofEpochDay(draft.now() / Awards.DAY_MILLIS).toString();
    draft.put(Player.enrolled(id, register.name(), false, today, 0));
    draft.tell(new LobbyEvent.Enrolled(draft.now(), id));
    return Refusal.NONE;
  }

  private Optional<Refusal> open(Draft draft, LobbyCommand.Open open) {
    if (!Lines.isName(open.room())) {
      return BAD_NAME;
    }
    if (draft.lobby().rooms().containsKey(open.room())) {
      return Refusal.of("room-exists", "That room is open already.");
    }
    if (open.seats() < pack.leastSeats() || open.seats() > pack.mostSeats()) {
      return Refusal.of(
          "wrong-size", "A room has " + pack.leastSeats() + " to " + pack.mostSeats() + " seats.");
    }
    Optional<Refusal> refusal =
        mayNotSit(draft, open.player())
            .or(
                () ->
                    open.game()
                        .flatMap(game -> matches.checkGame(game, open.seats(), open.seed())));
    if (refusal.isEmpty()) {
      long now = draft.now();
      ImmutableList<Room.Chair> chairs =
          ImmutableList.copyOf(
              Collections.nCopies(open.seats(), new Room.Chair(Optional.empty(), now, 0)));
      draft.tell(new LobbyEvent.Opened(now, open.room(), open.seats()));
      seat(
          draft,
          new Room(
              open.room(),
              open.game(),
              open.seed(),
              now,
              now,
              chairs,
              Optional.empty(),
              OptionalLong.empty()),
          open.player());
    }
    return refusal;
  }

  private Optional<Refusal> join(Draft draft, LobbyCommand.Join join) {
    Optional<Refusal> refusal = mayNotSit(draft, join.player());
    if (refusal.isPresent()) {
      return refusal;
    }
    Room room = draft.lobby().rooms().get(join.room());
    if (room == null) {
      return NO_SUCH_ROOM;
    }
    if (room.play().isPresent()) {
      return STARTED;
    }
    if (room.freeSeat().isEmpty()) {
      return Refusal.of("full", "The room is full.");
    }
    seat(draft, room, join.player());
    return Refusal.NONE;
  }

  private Optional<Refusal> finish(Draft draft, LobbyCommand.Finish finish) {
    Room room = draft.lobby().rooms().get(finish.room());
    if (room == null) {
      return NO_SUCH_ROOM;
    }
    if (room.play().isEmpty() || room.game().isPresent()) {
      return Refusal.of("not-refereed", "The host is not refereeing a match in that room.");
    }
    ImmutableList<Seat> seats = Seat.upTo(room.chairs().size());
    if (!seats.containsAll(finish.winners())) {
      return Refusal.of("no-such-seat", "A winner has no seat in that room.");
    }
    Outcome outcome = new Outcome(finish.winners(), "reported");
    Awards.finish(
        draft,
        room,
        new LobbyEvent.Finished(draft.now(), room.id(), seats, outcome, Optional.empty()),
        pack.experience());
    Seating.close(draft, room);
    return Refusal.NONE;
  }

  private Optional<Refusal> fromSeat(Draft draft, LobbyCommand.FromSeat command) {
    if (human(draft, command.player()).isEmpty()) {
      return NO_SUCH_PLAYER;
    }
    Room room = draft.lobby().rooms().get(command.room());
    if (room == null) {
      return NO_SUCH_ROOM;
    }
    Seat seat = room.seatOf(command.player()).orElse(null);
    if (seat == null) {
      return Refusal.of("not-seated", "You do not sit in that room.");
    }
    if (command instanceof LobbyCommand.Say say) {
      return say(draft, room, seat, say);
    } else if (command instanceof LobbyCommand.Start) {
      return start(draft, room, command.player());
    } else if (command instanceof LobbyCommand.Act act) {
      return act(draft, room, seat, act);
    }
    schedule.change(
        draft,
        room,
        before -> matches.concede(draft, Seating.getUp(draft, before, command.player()), seat));
    return Refusal.NONE;
  }

  private Optional<Refusal> say(Draft draft, Room room, Seat seat, LobbyCommand.Say say) {
    Room.Chair chair = room.chair(seat);
    if (!Lines.isLine(say.text(), pack.chat().longestLine())) {
      return Refusal.of(
          "bad-line", "Say one line of 1 to " + pack.chat().longestLine() + " characters.");
    }
    if (say.number() <= chair.said()) {
      return Refusal.of("repeated", "That line has been said.");
    }
    draft.tell(new LobbyEvent.Said(draft.now(), room.id(), seat, say.text()));
    schedule.change(
        draft,
        room,
        before ->
            before.with(
                seat, new Room.Chair(chair.player(), chair.since(), say.number()), draft.now()));
    return Refusal.NONE;
  }

  private Optional<Refusal> start(Draft draft, Room room, String player) {
    if (room.play().isPresent()) {
      return STARTED;
    }
    if (!Seating.firstHuman(draft.lobby(), room).orElseThrow().equals(player)) {
      return Refusal.of("not-host", "It is not for you to start the room.");
    }
    if (room.freeSeat().isPresent()) {
      return Refusal.of("not-full", "The room has a free seat.");
    }
    schedule.change(draft, room, full -> matches.start(draft, full));
    return Refusal.NONE;
  }

  private Optional<Refusal> act(Draft draft, Room room, Seat seat, LobbyCommand.Act act) {
    List<Refusal> refused = new ArrayList<>();
    schedule.change(
        draft,
        room,
        before -> {
          Matches.Table table = matches.tableOf(before, seat).orElse(null);
          if (table == null) {
            refused.add(new Refusal("lobby.no-match", "You have no match under way."));
            return before;
          }
          Step<Match, Played> step =
              table.match().play(act.step(), table.sitting(seat).seat(), act.action());
          if (step instanceof Step.Refused<Match, Played> refusal) {
            refused.add(new Refusal(refusal.code(), refusal.reason()));
            return before;
          }
          return matches.played(draft, before, table.after(step));
        });
    return refused.stream().findFirst();
  }

  private void seat(Draft draft, Room room, String player) {
    schedule.change(
        draft, room, before -> Seating.sit(draft, before, draft.lobby().player(player)));
  }

  private static Optional<Refusal> mayNotSit(Draft draft, String id) {
    return human(draft, id)
        .map(player -> player.rooms() > 0 ? SEATED : Refusal.NONE)
        .orElse(NO_SUCH_PLAYER);
  }

  private static Optional<Player> human(Draft draft, String id) {
    return Optional.ofNullable(draft.lobby().players().get(id)).filter(player -> !player.regular());
  }
}
