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
final class CommandHandler {
  private static final Optional<LobbyRefusal> NO_SUCH_PLAYER =
      LobbyRefusal.of("no-such-player", "There is no such account.");
  private static final Optional<LobbyRefusal> NO_SUCH_ROOM =
      LobbyRefusal.of("no-such-room", "There is no such room.");
  private static final Optional<LobbyRefusal> SEATED =
      LobbyRefusal.of("already-seated", "You already sit in a room.");
  private static final Optional<LobbyRefusal> STARTED =
      LobbyRefusal.of("started", "The room has started.");
  private static final Optional<LobbyRefusal> BAD_NAME =
      LobbyRefusal.of("bad-name", "An id or a name " + TextLimits.NAME_RULE);

  private final LobbyPack pack;
  private final Regulars regulars;
  private final TableStarter starter;
  private final Matches matches;
  private final RoomTimers timers;

  CommandHandler(
      LobbyPack pack, Regulars regulars, TableStarter starter, Matches matches, RoomTimers timers) {
    this.starter = starter;
    this.pack = pack;
    this.regulars = regulars;
    this.matches = matches;
    this.timers = timers;
  }

  Optional<LobbyRefusal> apply(LobbyDraft draft, LobbyCommand command) {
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
      timers.reviewAll(draft);
    }
    return LobbyRefusal.NONE;
  }

  private Optional<LobbyRefusal> register(LobbyDraft draft, LobbyCommand.Register register) {
    String id = register.player();
    if (!TextLimits.isName(id) || !TextLimits.isName(register.name())) {
      return BAD_NAME;
    }
    if (draft.lobby().players().containsKey(id)
        || pack.personas().stream().anyMatch(persona -> persona.id().equals(id))) {
      return LobbyRefusal.of("player-exists", "That account exists.");
    }
    String today = LocalDate.ofEpochDay(draft.now() / Awards.DAY_MILLIS).toString();
    draft.put(Player.enrolled(id, register.name(), false, today, 0));
    draft.tell(new LobbyEvent.Enrolled(draft.now(), id));
    return LobbyRefusal.NONE;
  }

  private Optional<LobbyRefusal> open(LobbyDraft draft, LobbyCommand.Open open) {
    if (!TextLimits.isName(open.room())) {
      return BAD_NAME;
    }
    if (draft.lobby().rooms().containsKey(open.room())) {
      return LobbyRefusal.of("room-exists", "That room is open already.");
    }
    if (open.seats() < pack.leastSeats() || open.seats() > pack.mostSeats()) {
      return LobbyRefusal.of(
          "wrong-size", "A room has " + pack.leastSeats() + " to " + pack.mostSeats() + " seats.");
    }
    long now = draft.now();
    ImmutableList<Room.Chair> chairs =
        ImmutableList.copyOf(
            Collections.nCopies(open.seats(), new Room.Chair(Optional.empty(), now, 0)));
    Room room =
        new Room(
            open.room(),
            open.game(),
            open.seed(),
            now,
            now,
            chairs,
            Optional.empty(),
            OptionalLong.empty(),
            open.options());
    Optional<LobbyRefusal> refusal =
        mayNotSit(draft, open.player())
            .or(() -> starter.checkGame(room))
            .or(() -> starter.checkFreeSeat(room, open.deck()));
    if (refusal.isEmpty()) {
      draft.tell(new LobbyEvent.Opened(now, open.room(), open.seats()));
      seat(draft, room, open.player(), open.deck());
    }
    return refusal;
  }

  private Optional<LobbyRefusal> join(LobbyDraft draft, LobbyCommand.Join join) {
    Optional<LobbyRefusal> refusal = mayNotSit(draft, join.player());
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
      return LobbyRefusal.of("full", "The room is full.");
    }
    Optional<LobbyRefusal> unfit = starter.checkFreeSeat(room, join.deck());
    if (unfit.isEmpty()) {
      seat(draft, room, join.player(), join.deck());
    }
    return unfit;
  }

  private Optional<LobbyRefusal> finish(LobbyDraft draft, LobbyCommand.Finish finish) {
    Room room = draft.lobby().rooms().get(finish.room());
    if (room == null) {
      return NO_SUCH_ROOM;
    }
    if (room.play().isEmpty() || room.game().isPresent()) {
      return LobbyRefusal.of("not-refereed", "The host is not refereeing a match in that room.");
    }
    ImmutableList<Seat> seats = Seat.upTo(room.chairs().size());
    if (!seats.containsAll(finish.winners())) {
      return LobbyRefusal.of("no-such-seat", "A winner has no seat in that room.");
    }
    Outcome outcome = new Outcome(finish.winners(), "reported");
    Awards.finish(
        draft,
        room,
        new LobbyEvent.Finished(draft.now(), room.id(), seats, outcome, Optional.empty()),
        pack.experience());
    Seating.close(draft, room);
    return LobbyRefusal.NONE;
  }

  private Optional<LobbyRefusal> fromSeat(LobbyDraft draft, LobbyCommand.FromSeat command) {
    if (human(draft, command.player()).isEmpty()) {
      return NO_SUCH_PLAYER;
    }
    Room room = draft.lobby().rooms().get(command.room());
    if (room == null) {
      return NO_SUCH_ROOM;
    }
    Seat seat = room.seatOf(command.player()).orElse(null);
    if (seat == null) {
      return LobbyRefusal.of("not-seated", "You do not sit in that room.");
    }
    if (command instanceof LobbyCommand.Say say) {
      return say(draft, room, seat, say);
    } else if (command instanceof LobbyCommand.Start) {
      return start(draft, room, command.player());
    } else if (command instanceof LobbyCommand.Act act) {
      return act(draft, room, seat, act);
    }
    timers.change(
        draft,
        room,
        before -> matches.concede(draft, Seating.getUp(draft, before, command.player()), seat));
    return LobbyRefusal.NONE;
  }

  private Optional<LobbyRefusal> say(LobbyDraft draft, Room room, Seat seat, LobbyCommand.Say say) {
    Room.Chair chair = room.chair(seat);
    if (!TextLimits.isLine(say.text(), pack.chat().longestLine())) {
      return LobbyRefusal.of(
          "bad-line", "Say one line of 1 to " + pack.chat().longestLine() + " characters.");
    }
    if (say.number() <= chair.said()) {
      return LobbyRefusal.of("repeated", "That line has been said.");
    }
    draft.tell(new LobbyEvent.Said(draft.now(), room.id(), seat, say.text()));
    timers.change(
        draft,
        room,
        before ->
            before.with(
                seat,
                new Room.Chair(chair.player(), chair.since(), say.number(), chair.deck()),
                draft.now()));
    return LobbyRefusal.NONE;
  }

  private Optional<LobbyRefusal> start(LobbyDraft draft, Room room, String player) {
    if (room.play().isPresent()) {
      return STARTED;
    }
    if (!Seating.firstHuman(draft.lobby(), room).orElseThrow().equals(player)) {
      return LobbyRefusal.of("not-host", "It is not for you to start the room.");
    }
    if (room.freeSeat().isPresent()) {
      return LobbyRefusal.of("not-full", "The room has a free seat.");
    }
    timers.change(draft, room, full -> matches.start(draft, full));
    return LobbyRefusal.NONE;
  }

  private Optional<LobbyRefusal> act(LobbyDraft draft, Room room, Seat seat, LobbyCommand.Act act) {
    List<LobbyRefusal> refused = new ArrayList<>();
    timers.change(
        draft,
        room,
        before -> {
          Matches.Table table = matches.tableOf(before, seat).orElse(null);
          if (table == null) {
            refused.add(new LobbyRefusal("lobby.no-match", "You have no match under way."));
            return before;
          }
          Step<Match, Played> step =
              table.match().play(act.step(), table.sitting(seat).seat(), act.action());
          if (step instanceof Step.Refused<Match, Played> refusal) {
            refused.add(new LobbyRefusal(refusal.code(), refusal.reason()));
            return before;
          }
          return matches.played(draft, before, table.after(step));
        });
    return refused.stream().findFirst();
  }

  private void seat(LobbyDraft draft, Room room, String player, Optional<String> deck) {
    timers.change(
        draft, room, before -> Seating.sit(draft, before, draft.lobby().player(player), deck));
  }

  private static Optional<LobbyRefusal> mayNotSit(LobbyDraft draft, String id) {
    return human(draft, id)
        .map(player -> player.rooms() > 0 ? SEATED : LobbyRefusal.NONE)
        .orElse(NO_SUCH_PLAYER);
  }

  private static Optional<Player> human(LobbyDraft draft, String id) {
    return Optional.ofNullable(draft.lobby().players().get(id)).filter(player -> !player.regular());
  }
}
