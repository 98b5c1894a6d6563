package dev.azar.data.lobby;

import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.lobby.Games;
import dev.azar.lobby.Lobby;
import dev.azar.lobby.LobbyCommand;
import dev.azar.lobby.LobbyCommand.Act;
import dev.azar.lobby.LobbyCommand.Open;
import dev.azar.lobby.LobbyCommand.Provision;
import dev.azar.lobby.LobbyCommand.Register;
import dev.azar.lobby.LobbyCommand.Tick;
import dev.azar.lobby.LobbyEvent;
import dev.azar.lobby.LobbyPack;
import dev.azar.lobby.LobbyRules;
import dev.azar.lobby.Room;
import dev.azar.lobby.Sitting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A host for tests: regulars provisioned, the humans ana, ben and cy, and the game "market". */
final class Server {
  static final LobbyPack PACK =
      Packs.load(new LobbyPackType(), PackChoice.of("default@1")).content();
  static final RegisteredGames GAMES =
      RegisteredGames.all()
          .with("market", new Market(), PackChoice.DEFAULT, Map.of())
          .with("pairs", new Market(), PackChoice.DEFAULT, Map.of("seats", "2"))
          .with("buggy", new Market(), PackChoice.DEFAULT, Map.of("throws-in-round", "0"));

  final LobbyRules rules;
  final List<LobbyEvent> history = new ArrayList<>();
  Lobby lobby = Lobby.EMPTY;
  long now;

  Server() {
    this(PACK, GAMES);
  }

  Server(LobbyPack.Builder pack) {
    this(pack.build(), GAMES);
  }

  Server(LobbyPack pack, Games games) {
    rules = new LobbyRules(pack, games);
    send(new Provision());
    List.of("ana", "ben", "cy").forEach(id -> send(new Register(id, id + "!")));
  }

  static LobbyPack.Builder pack() {
    return new LobbyPack.Builder().from(PACK);
  }

  static LobbyPack.Span exactly(int seconds) {
    return new LobbyPack.Span(seconds, seconds);
  }

  void send(LobbyCommand command) {
    Step.Accepted<Lobby, LobbyEvent> step = rules.step(lobby, command, now).orThrow();
    lobby = step.state();
    history.addAll(step.events());
  }

  String refusal(LobbyCommand command) {
    return rules.step(lobby, command, now) instanceof Step.Refused<Lobby, LobbyEvent> refused
        ? refused.code()
        : "accepted";
  }

  void open(String room, String host, int seats) {
    send(new Open(room, host, seats, Optional.empty(), Rng.of(1)));
  }

  void open(String room, String host, int seats, String game) {
    send(new Open(room, host, seats, Optional.of(game), Rng.of(1)));
  }

  void tick(long at) {
    now = at;
    send(new Tick());
  }

  /** Ticks only when the lobby asks, as a host does, until it stops asking. */
  void sleepAndWake() {
    while (rules.nextWake(lobby).isPresent()) {
      tick(rules.nextWake(lobby).getAsLong());
    }
  }

  void wakeUntilStarted(String room) {
    while (room(room).play().isEmpty()) {
      tick(rules.nextWake(lobby).orElseThrow());
    }
  }

  /** The human takes their first legal action as soon as they have one, until the room closes. */
  void playOut(String room, String human) {
    while (lobby.rooms().containsKey(room)) {
      Optional<Sitting> at =
          rules.sitting(room(room), human).filter(mine -> mine.match().turn().awaits(mine.seat()));
      if (at.isPresent()) {
        act(room, human, at.get().match().legal(at.get().seat()).get(0));
      } else {
        tick(rules.nextWake(lobby).orElseThrow());
      }
    }
  }

  void act(String room, String human, String action) {
    send(
        new Act(
            room,
            human,
            rules.sitting(room(room), human).orElseThrow().match().nextStep(),
            action));
  }

  Room room(String id) {
    return lobby.rooms().get(id);
  }

  <E extends LobbyEvent> List<E> events(Class<E> kind) {
    return history.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  List<Long> times(Class<? extends LobbyEvent> kind) {
    return events(kind).stream().map(LobbyEvent::at).toList();
  }
}
