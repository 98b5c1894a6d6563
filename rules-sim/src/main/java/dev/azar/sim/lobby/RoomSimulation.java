package dev.azar.sim.lobby;

import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.kernel.World;
import dev.azar.lobby.Lobby;
import dev.azar.lobby.LobbyCommand;
import dev.azar.lobby.LobbyEvent;
import dev.azar.lobby.LobbyRules;
import dev.azar.lobby.Room;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One room from its opening on, with humans who arrive and give up at random. */
final class RoomSimulation {
  private static final Rng.Label ARRIVAL = Rng.label("lobby.arrival");
  private static final Rng.Label PATIENCE = Rng.label("lobby.patience");
  private static final Rng.Label MATCH = Rng.label("lobby.match");
  private static final Rng.Label ROOM = Rng.label("lobby.room");

  /** The wait for a start is cut short after a year, or after this many humans. */
  private static final long HORIZON = 365L * 24 * 60 * 60 * 1000;

  private static final int MOST_HUMANS = 1_000;

  private final LobbyRules rules;
  private final LobbyScenario.Choices options;
  private final Rng seed;
  private final String id;
  private final Map<String, Long> givesUpAt = new LinkedHashMap<>();
  private final List<LobbyEvent> history = new ArrayList<>();
  private final List<World.Timed<LobbyCommand>> sent = new ArrayList<>();
  private Lobby lobby;
  private long now;
  private int arrivals;
  private boolean cutShort;

  RoomSimulation(LobbyRules rules, Lobby start, LobbyScenario.Choices options, Rng seed) {
    this.rules = rules;
    this.lobby = start;
    this.options = options;
    this.seed = seed;
    this.id = "room-" + seed.fork(ROOM);
  }

  /** Opens the room at time 0, and says whether it started before its last human gave up. */
  boolean waitForStart(int seats, Optional<String> game) {
    send(new LobbyCommand.Open(id, newHuman(), seats, game, seed.fork(MATCH)));
    long arrival = nextArrival();
    while (room().filter(room -> room.play().isEmpty()).isPresent()) {
      boolean full = room().orElseThrow().freeSeat().isEmpty();
      Map.Entry<String, Long> leaver =
          Collections.min(givesUpAt.entrySet(), Map.Entry.comparingByValue());
      long wake = rules.nextWake(lobby).orElse(Long.MAX_VALUE);
      long next = Math.min(wake, Math.min(leaver.getValue(), full ? Long.MAX_VALUE : arrival));
      if (next > HORIZON || arrivals > MOST_HUMANS) {
        // A room in which nothing more will ever happen is known not to start.
        cutShort = next < Long.MAX_VALUE;
        now = cutShort ? Math.min(next, HORIZON) : now;
        return false;
      }
      now = next;
      if (now == wake) {
        send(new LobbyCommand.Tick());
      } else if (now == leaver.getValue()) {
        send(new LobbyCommand.Leave(id, leaver.getKey()));
        givesUpAt.remove(leaver.getKey());
        // Whoever found the room full went away, and arrivals have no memory.
        arrival = arrival > now ? arrival : after(meanGap(), seed.fork(ARRIVAL).fork(-now));
      } else {
        joinOrGoAway(newHuman());
        arrival = nextArrival();
      }
    }
    return !events(LobbyEvent.Started.class).isEmpty();
  }

  /** Plays the started room out. The game's default bot stands in for each human, with no pause. */
  void playOut() {
    while (room().isPresent()) {
      Optional<LobbyCommand> act =
          givesUpAt.keySet().stream().flatMap(human -> act(human).stream()).findFirst();
      if (act.isEmpty()) {
        now = rules.nextWake(lobby).orElseThrow();
      }
      send(act.orElseGet(LobbyCommand.Tick::new));
    }
  }

  /** Whether the room was still waiting, and might yet have started, when the trial gave up. */
  boolean wasCutShort() {
    return cutShort;
  }

  long seconds() {
    return (now + 500) / 1000;
  }

  List<World.Timed<LobbyCommand>> commands() {
    return sent;
  }

  int humans() {
    return givesUpAt.size();
  }

  <E extends LobbyEvent> List<E> events(Class<E> kind) {
    return history.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  private Optional<LobbyCommand> act(String human) {
    return rules
        .sitting(room().orElseThrow(), human)
        .filter(at -> at.match().turn().awaits(at.seat()))
        .map(
            at ->
                new LobbyCommand.Act(
                    id,
                    human,
                    at.match().nextStep(),
                    at.match().suggest(at.seat(), at.match().defaultBot(at.seat()))));
  }

  /** A human is refused a seat that only a program can play, and does not wait for the next. */
  private void joinOrGoAway(String human) {
    LobbyCommand join = new LobbyCommand.Join(id, human);
    Step<Lobby, LobbyEvent> step = rules.step(lobby, join, now);
    if (step instanceof Step.Refused<Lobby, LobbyEvent> refused
        && refused.code().equals("lobby.program-seat")) {
      givesUpAt.remove(human);
    } else {
      keep(join, step.orThrow());
    }
  }

  private String newHuman() {
    String human = "human #" + ++arrivals;
    send(new LobbyCommand.Register(human, human));
    givesUpAt.put(
        human, after(options.patience().minutes() * 60_000, seed.fork(PATIENCE).fork(arrivals)));
    return human;
  }

  private long nextArrival() {
    return after(meanGap(), seed.fork(ARRIVAL).fork(arrivals));
  }

  private double meanGap() {
    return 3_600_000 / options.humansPerHour();
  }

  /** A moment after now, exponentially distributed. An infinite mean gives one that never comes. */
  private long after(double meanMillis, Rng rng) {
    double uniform = ((rng.draws().nextLong() >>> 12) + 0.5) / (1L << 52);
    return (long) (now - meanMillis * StrictMath.log(uniform));
  }

  private Optional<Room> room() {
    return Optional.ofNullable(lobby.rooms().get(id));
  }

  private void send(LobbyCommand command) {
    keep(command, rules.step(lobby, command, now).orThrow());
  }

  private void keep(LobbyCommand command, Step.Accepted<Lobby, LobbyEvent> step) {
    for (LobbyEvent event : step.events()) {
      if (event instanceof LobbyEvent.Failed failed) {
        throw new IllegalStateException("the room's game failed: " + failed.cause());
      }
    }
    lobby = step.state();
    sent.add(new World.Timed<>(now, command));
    history.addAll(step.events());
  }
}
