package com.example.referee;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.azar.data.LoadedGame;
import dev.azar.data.duel.DuelPlugin;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Words;
import dev.azar.live.LiveCommand;
import dev.azar.live.LiveEvent;
import dev.azar.live.LiveMatch;
import dev.azar.live.LiveMatches;
import dev.azar.live.LiveRules;
import dev.azar.live.LiveSettings;
import dev.azar.live.TimeControl;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Duels between two people, with spectators. A change is on disk before anyone hears of it. */
final class LiveDuels {
  static final LoadedGame DUEL = LoadedGame.of(new DuelPlugin(), Duels.PACK);

  /** A bot moves for a player who thinks for a minute, or who has been away for as long. */
  private static final LiveSettings SETTINGS =
      LiveSettings.of(TimeControl.perDecision(60_000)).withBot("greedy").withGrace(60_000);

  /** One connection. An empty seat is a spectator. */
  static final class Client {
    private final String duel;
    private final Optional<Seat> seat;
    private final Words words;
    private final Consumer<LiveUpdate> socket;
    private int lastEvent;

    Client(
        String duel, Optional<Seat> seat, Words words, int lastEvent, Consumer<LiveUpdate> socket) {
      this.words = words;
      this.duel = duel;
      this.seat = seat;
      this.lastEvent = lastEvent;
      this.socket = socket;
    }
  }

  private final LiveRules rules = new LiveRules(DUEL::resume);
  private final SetMultimap<String, Client> clients = LinkedHashMultimap.create();
  private final LiveTables tables;
  private final InstantSource clock;
  private final byte[] secret;
  private LiveMatches running = LiveMatches.EMPTY;

  /** Goes on with the stored duels. No connection outlives a server, so every seat starts away. */
  LiveDuels(LiveTables tables, byte[] secret, InstantSource clock) {
    this.tables = tables;
    this.secret = secret.clone();
    this.clock = clock;
    for (String id : tables.running()) {
      running = running.with(id, tables.match(id).orElseThrow());
      Seat.upTo(2).forEach(seat -> send(id, new LiveCommand.Disconnect(seat)));
    }
  }

  /** The cards are dealt, and the clocks start, once both seats are connected. */
  synchronized void join(Client client) {
    String id = client.duel;
    clients.put(id, client);
    if (find(id).isEmpty() && Seat.upTo(2).stream().allMatch(seat -> isConnected(id, seat))) {
      Match match =
          DUEL.startInMemory(Map.of("versus", "true"), Rng.fromSecret(secret, "live:" + id));
      keep(id, rules.open(match, SETTINGS, clock.millis()), ImmutableList.of());
    } else {
      update(client, Optional.empty());
      client.seat.ifPresent(seat -> send(id, new LiveCommand.Reconnect(seat)));
    }
  }

  /** A player with two tabs is away only when both have closed. */
  synchronized void leave(Client client) {
    clients.remove(client.duel, client);
    client
        .seat
        .filter(seat -> !isConnected(client.duel, seat))
        .ifPresent(seat -> send(client.duel, new LiveCommand.Disconnect(seat)));
  }

  synchronized void play(Client client, int step, String action) {
    // A refused move fires no timeout, and its sender should see the one that beat it.
    tick();
    Optional<String> refusal =
        client.seat.isEmpty()
            ? Optional.of(client.words.say("page.live.refusal.spectator"))
            : send(client.duel, new LiveCommand.Play(client.seat.get(), step, action))
                .map(client.words::refusal);
    if (refusal.isPresent()) {
      update(client, refusal);
    }
  }

  /** Fires the timeouts that are due. With none, it visits no duel. */
  synchronized void tick() {
    for (LiveMatches.Change change : running.tick(rules, clock.millis()).events()) {
      keep(change.id(), change.match(), change.events());
    }
  }

  /** Returns the refusal, if there is one. */
  private Optional<Step.Refused<LiveMatch, LiveEvent>> send(String id, LiveCommand command) {
    Optional<LiveMatch> live = find(id);
    if (live.isEmpty()) {
      return Optional.of(new Step.Refused<>("page.not-begun", "The duel has not begun."));
    }
    Step<LiveMatch, LiveEvent> step = rules.step(live.get(), command, clock.millis());
    if (step instanceof Step.Refused<LiveMatch, LiveEvent> refused) {
      return Optional.of(refused);
    }
    if (!step.orThrow().state().equals(live.get())) {
      keep(id, step.orThrow().state(), step.orThrow().events());
    }
    return Optional.empty();
  }

  private void keep(String id, LiveMatch live, ImmutableList<LiveEvent> events) {
    tables.save(new LiveMatches.Change(id, live, events));
    running = live.outcome().isEmpty() ? running.with(id, live) : running.without(id);
    List.copyOf(clients.get(id)).forEach(client -> update(client, Optional.empty()));
  }

  /** Catching up and keeping up are the same: a client gets the stored events after its last. */
  private void update(Client client, Optional<String> refusal) {
    LiveUpdate update = LiveUpdate.waiting(clock.millis());
    Optional<LiveMatch> live = find(client.duel);
    if (live.isPresent()) {
      List<LiveEvent> missed = tables.eventsAfter(client.duel, client.lastEvent);
      update = LiveUpdate.of(rules, live.get(), missed, client.seat, client.words, clock.millis());
      client.lastEvent = live.get().lastEvent();
    }
    client.socket.accept(update.refusing(refusal));
  }

  private Optional<LiveMatch> find(String id) {
    return running.get(id).or(() -> tables.match(id));
  }

  private boolean isConnected(String id, Seat seat) {
    return clients.get(id).stream().anyMatch(client -> client.seat.equals(Optional.of(seat)));
  }
}
