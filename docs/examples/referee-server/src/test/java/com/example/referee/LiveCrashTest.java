package com.example.referee;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.Json;
import dev.azar.duel.DuelAction;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelView;
import dev.azar.kernel.Match;
import dev.azar.kernel.Replay;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import dev.azar.live.LiveEvent;
import dev.azar.live.LiveJournal;
import dev.azar.live.LiveView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveCrashTest {
  private static final int KILLED_AT_STEP = 15;
  private static final DuelGame GAME = new DuelGame(Duels.PACK.content());

  @TempDir Path folder;

  @Test
  void twoPlayersAndASpectatorFinishADuelAcrossASigkillAndLearnNoHiddenCard() throws Exception {
    fixTheDeal();
    LiveTables.Invitation duel;
    List<LiveClient> clients = new ArrayList<>();
    LiveClient mover;
    String inFlight;
    try (ServerProcess server = ServerProcess.start(folder)) {
      duel = LiveClient.create(server.port());
      for (String key : List.of(duel.keys().get(0), duel.keys().get(1), "")) {
        clients.add(new LiveClient(duel.id(), key).connect(server.port()));
      }
      readUpTo(clients, 1);
      // The spectator falls behind, and loses what it has not read.
      playUntil(clients.subList(0, 2), KILLED_AT_STEP);
      mover = moverOf(clients);
      inFlight = choose(mover.view());
      mover.play(KILLED_AT_STEP, inFlight);
      assertThat(server.kill()).isEqualTo(128 + 9);
    }
    try (ServerProcess server = ServerProcess.start(folder)) {
      clients.forEach(client -> client.connect(server.port()));
      // The move may or may not have been stored, and either way it counts once.
      mover.play(KILLED_AT_STEP, inFlight);
      readUpTo(clients, KILLED_AT_STEP + 1);
      playUntil(clients, Integer.MAX_VALUE);
    }

    try (Store store = new Store(folder.resolve("referee.db"))) {
      LiveTables tables = new LiveTables(store);
      LiveJournal journal = LiveJournal.EMPTY.plus(tables.eventsAfter(duel.id(), 0));
      Replay replay = journal.toReplay(tables.match(duel.id()).orElseThrow());
      Match end = LiveDuels.DUEL.replay(replay).match();
      assertThat(end.turn()).isInstanceOf(Turn.Over.class);
      assertThat(replay.steps()).hasSizeGreaterThan(KILLED_AT_STEP);
      assertThat(replay.steps()).anyMatch(step -> step.action().endsWith("down"));
      assertThat(journal.events()).noneMatch(LiveEvent.TimedOut.class::isInstance);
      for (LiveClient client : clients) {
        Optional<Seat> seat = client.view().viewer();
        assertThat(client.view().turn()).isEqualTo(end.turn());
        assertThat(client.events)
            .isEqualTo(
                seat.map(own -> journal.shownSince(own, 0))
                    .orElseGet(() -> journal.shownToSpectatorsSince(0)));
        assertNoHiddenCard(client, seat, everyState(end));
      }
    }
  }

  private static void assertNoHiddenCard(
      LiveClient client, Optional<Seat> seat, List<Match> states) {
    HiddenCards hidden = new HiddenCards(states.get(0), seat);
    Seat other = seat.equals(Optional.of(Seat.FIRST)) ? Seat.SECOND : Seat.FIRST;
    assertThat(hidden.leakedBy(states.get(0).view(other))).as("a planted view").isNotEmpty();
    assertThat(hidden.leakedBy(Json.write(states.get(KILLED_AT_STEP).draw(other))))
        .as("names")
        .isNotEmpty();
    int steps = 0;
    for (String message : client.messages) {
      int next = Json.read(message, LiveUpdate.class).view().map(LiveView::nextStep).orElse(1);
      while (steps < next - 1) {
        hidden.learnFrom(states.get(++steps));
      }
      assertThat(hidden.leakedBy(message)).as(message).isEmpty();
      assertThat(message).doesNotContain("secrets", states.get(0).toReplay().seed().toString());
    }
  }

  /** The server's secret deals the cards. */
  private void fixTheDeal() {
    try (Store store = new Store(folder.resolve("referee.db"))) {
      store.transaction(
          db -> db.execute("INSERT INTO secret VALUES (1, ?)", (Object) new byte[32]));
    }
  }

  private static void playUntil(List<LiveClient> clients, int step) throws InterruptedException {
    while (clients.get(0).view().nextStep() < step
        && clients.get(0).view().turn() instanceof Turn.ToAct) {
      LiveClient mover = moverOf(clients);
      int next = mover.view().nextStep();
      mover.play(next, choose(mover.view()));
      readUpTo(clients, next + 1);
    }
  }

  private static void readUpTo(List<LiveClient> clients, int step) throws InterruptedException {
    for (LiveClient client : clients) {
      assertThat(client.readView(view -> view.nextStep() >= step).nextStep()).isEqualTo(step);
    }
  }

  private static LiveClient moverOf(List<LiveClient> clients) {
    return clients.get(clients.get(0).view().legal().isEmpty() ? 1 : 0);
  }

  /** Plays as the greedy bot does, but face-down wherever that is allowed. */
  private static String choose(LiveView live) {
    DuelView view = Json.read(live.game(), DuelView.class);
    List<DuelAction> legal =
        live.legal().stream().map(id -> GAME.read(id, view).orElseThrow()).toList();
    String id = GAME.write(GAME.bots().get("greedy").choose(view, legal, Rng.of(live.nextStep())));
    return live.legal().contains(id + " down") ? id + " down" : id;
  }

  private static List<Match> everyState(Match end) {
    List<Match> states = new ArrayList<>();
    for (Optional<Match> at = Optional.of(end); at.isPresent(); at = at.get().undo()) {
      states.add(0, at.get());
    }
    return states;
  }
}
