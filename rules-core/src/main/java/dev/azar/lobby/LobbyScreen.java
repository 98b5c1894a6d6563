package dev.azar.lobby;

import static dev.azar.lobby.LobbyWorld.FIRST_HOST;

import dev.azar.kernel.Match;
import dev.azar.kernel.MatchText;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import dev.azar.kernel.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What the lobby shows to the person who plays it by hand. It keeps the other seats' secrets. */
record LobbyScreen(LobbyRules rules, Words words) {
  private static final int BOARD_PLACES = 10;

  static Optional<Room> roomOf(Lobby lobby) {
    return lobby.rooms().values().stream()
        .filter(room -> room.seatOf(FIRST_HOST).isPresent())
        .findFirst();
  }

  Optional<Sitting> sitting(Lobby lobby) {
    return roomOf(lobby).flatMap(room -> rules.sitting(room, FIRST_HOST));
  }

  String draw(Lobby lobby, long nowMillis) {
    List<String> lines = new ArrayList<>();
    lines.add(
        words.say("play.clock", "minutes", nowMillis / 60_000, "seconds", nowMillis / 1000 % 60));
    Room room = roomOf(lobby).orElse(null);
    Sitting at = sitting(lobby).orElse(null);
    if (room == null) {
      lines.add(words.say("lobby.by-hand.no-room"));
    } else if (at != null) {
      lines.add(text(lobby, room, at, at.match()).draw(at.seat()));
    } else if (room.play().isPresent()) {
      lines.add(words.say("lobby.by-hand.others-play"));
    } else {
      lines.add(
          words.say(
              "lobby.by-hand.room",
              "game",
              room.game().orElse(room.id()),
              "players",
              words.list(room.players().stream().map(id -> label(lobby, id)).toList()),
              "free",
              room.chairs().size() - room.players().size()));
      boolean ready = room.freeSeat().isEmpty();
      lines.add(words.say(ready ? "lobby.by-hand.ready" : "lobby.by-hand.waiting"));
    }
    return String.join("\n", lines);
  }

  String board(Lobby lobby) {
    return rules.leaderboard(lobby, BOARD_PLACES).stream()
        .map(
            card ->
                words.say(
                    "lobby.by-hand.card",
                    "name",
                    words.say(
                        "match.label",
                        "you",
                        card.name().equals(FIRST_HOST),
                        "player",
                        card.name()),
                    "level",
                    card.level(),
                    "xp",
                    card.xp()))
        .collect(Collectors.joining("\n"));
  }

  /** The lobby's events hold only ids, so the match is played along to tell each of its steps. */
  List<String> narrate(Lobby before, List<LobbyEvent> events, Lobby after) {
    Room room = roomOf(before).or(() -> roomOf(after)).orElse(null);
    if (room == null) {
      return List.of();
    }
    Sitting at = sitting(before).orElse(null);
    Match match = at == null ? null : at.match();
    Seat own = room.seatOf(FIRST_HOST).orElseThrow();
    Map<Seat, String> seated = new LinkedHashMap<>();
    room.players().forEach(id -> seated.put(room.seatOf(id).orElseThrow(), id));
    List<String> lines = new ArrayList<>();
    for (LobbyEvent event : events) {
      if (event instanceof LobbyEvent.Joined it) {
        seated.put(it.seat(), it.player());
        lines.add(about(after, it.player(), "lobby.by-hand.joined", ""));
      } else if (event instanceof LobbyEvent.Left it) {
        lines.add(about(after, it.player(), "lobby.by-hand.left", ""));
      } else if (event instanceof LobbyEvent.Said it) {
        String speaker = seated.getOrDefault(it.seat(), FIRST_HOST);
        lines.add(about(after, speaker, "lobby.by-hand.said", words.textIfKnown(it.text())));
      } else if (event instanceof LobbyEvent.Started) {
        lines.add(words.say("lobby.by-hand.started"));
      } else if (event instanceof LobbyEvent.TimedOut it && it.seat().equals(own)) {
        lines.add(words.say("lobby.by-hand.timed-out"));
      } else if (event instanceof LobbyEvent.Acted it && at != null && match != null) {
        int seat = it.seat().number() - own.number() + at.seat().number();
        if (seat >= 0 && seat < match.seats().size()) {
          match = match.play(match.nextStep(), new Seat(seat), it.action()).orThrow().state();
          lines.addAll(text(before, room, at, match).tell(at.seat()));
        }
      } else if (event instanceof LobbyEvent.Finished it && it.seats().contains(own)) {
        lines.add(
            at != null && match != null && match.turn() instanceof Turn.Over
                ? text(before, room, at, match).ending(at.seat())
                : words.say("lobby.by-hand.over", "you", it.outcome().winners().contains(own)));
      } else if (event instanceof LobbyEvent.Finished it) {
        lines.add(otherTable(it, seat -> label(after, seated.getOrDefault(seat, FIRST_HOST))));
      } else if (event instanceof LobbyEvent.Awarded it && it.player().equals(FIRST_HOST)) {
        lines.add(words.say("lobby.by-hand.awarded", "xp", it.xp()));
      } else if (event instanceof LobbyEvent.Closed) {
        lines.add(words.say("lobby.by-hand.closed"));
      } else if (event instanceof LobbyEvent.Failed) {
        lines.add(new LobbyWords(words).tell(event));
      }
    }
    return lines;
  }

  private String otherTable(LobbyEvent.Finished end, Function<Seat, String> name) {
    List<Seat> winners = end.outcome().winners();
    return words.say(
        "lobby.by-hand.other-table",
        "players",
        words.list(end.seats().stream().map(name).toList()),
        "count",
        end.seats().size(),
        "won",
        winners.size(),
        "winners",
        words.list(winners.stream().map(name).toList()));
  }

  /** A table is a run of the room's seats, so its players are found from the person's own seat. */
  private MatchText text(Lobby lobby, Room room, Sitting at, Match match) {
    int first = room.seatOf(FIRST_HOST).orElseThrow().number() - at.seat().number();
    Map<Seat, String> names = new LinkedHashMap<>();
    for (Seat seat : match.seats()) {
      room.chair(new Seat(first + seat.number()))
          .player()
          .ifPresent(id -> names.put(seat, label(lobby, id)));
    }
    return match.in(words).naming(names);
  }

  private String label(Lobby lobby, String player) {
    return about(lobby, player, "match.label", "");
  }

  private String about(Lobby lobby, String player, String key, String typed) {
    return words.say(
        key,
        "you",
        player.equals(FIRST_HOST),
        "player",
        lobby.player(player).name(),
        "typed",
        typed);
  }
}
