package dev.azar.lobby;

import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import java.util.List;

/** The lobby's events in the reader's language; see {@code azar/texts/lobby.csv}. */
record LobbyWords(Words words) {
  String tell(LobbyEvent event) {
    if (event instanceof LobbyEvent.Enrolled it) {
      return words.say("lobby.enrolled", "name", it.player());
    } else if (event instanceof LobbyEvent.Opened it) {
      return words.say("lobby.opened", "room", it.room(), "seats", it.seats());
    } else if (event instanceof LobbyEvent.Joined it) {
      return words.say("lobby.joined", "room", it.room(), "name", it.player(), "seat", it.seat());
    } else if (event instanceof LobbyEvent.Left it) {
      return words.say("lobby.left", "room", it.room(), "name", it.player());
    } else if (event instanceof LobbyEvent.Said it) {
      // A regular's lines are translated. Were only theirs, that would give the regulars away.
      return words.say(
          "lobby.said",
          "room",
          it.room(),
          "seat",
          it.seat(),
          "typed",
          words.textIfKnown(it.text()));
    } else if (event instanceof LobbyEvent.Started it) {
      return words.say("lobby.started", "room", it.room());
    } else if (event instanceof LobbyEvent.Acted it) {
      return words.say("lobby.acted", "room", it.room(), "seat", it.seat(), "action", it.action());
    } else if (event instanceof LobbyEvent.TimedOut it) {
      return words.say("lobby.timed-out", "room", it.room(), "seat", it.seat());
    } else if (event instanceof LobbyEvent.Finished it) {
      return words.say(
          "lobby.finished",
          "room",
          it.room(),
          "seats",
          list(it.seats()),
          "count",
          it.outcome().winners().size(),
          "winners",
          list(it.outcome().winners()));
    } else if (event instanceof LobbyEvent.Awarded it) {
      return words.say("lobby.awarded", "name", it.player(), "xp", it.xp());
    } else if (event instanceof LobbyEvent.Failed it) {
      return words.say("lobby.failed", "room", it.room(), "cause", it.cause());
    }
    return event instanceof LobbyEvent.Closed it
        ? words.say("lobby.closed", "room", it.room())
        : "";
  }

  private String list(List<Seat> seats) {
    return words.list(seats.stream().map(Seat::toString).toList());
  }
}
