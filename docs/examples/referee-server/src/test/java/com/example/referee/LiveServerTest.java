package com.example.referee;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.Seat;
import dev.azar.live.LiveEvent;
import dev.azar.live.OnTimeout;
import io.javalin.Javalin;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveServerTest {
  private final AtomicLong now = new AtomicLong();
  private Store store;
  private Javalin server;
  private LiveTables.Invitation duel;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    store = new Store(folder.resolve("referee.db"));
    server = Server.start(store, () -> Instant.ofEpochMilli(now.get()), "127.0.0.1", 0);
    duel = LiveClient.create(server.port());
  }

  @AfterEach
  void stop() {
    server.stop();
    store.close();
  }

  @Test
  void theClockStartsWhenBothHaveComeAndABotMovesWhenItRunsOut() throws Exception {
    LiveClient first = join(duel.keys().get(0));
    assertThat(first.read(any -> true).view()).isEmpty();
    now.set(500_000);
    LiveClient second = join(duel.keys().get(1));
    assertThat(second.readView(any -> true).seats().get(0).dueMillis()).hasValue(560_000);

    second.hangUp();
    first.readView(view -> view.seats().get(1).away());
    now.set(560_000);

    first.readView(view -> view.nextStep() == 2);
    assertThat(first.events)
        .startsWith(new LiveEvent.TimedOut(1, 560_000, Seat.FIRST, false, OnTimeout.BOT));
  }

  @Test
  void onlyTheSeatThatIsToActCanPlay() throws Exception {
    join(duel.keys().get(0)).read(any -> true);
    LiveClient second = join(duel.keys().get(1));
    second.readView(any -> true);
    LiveClient spectator = join("");
    spectator.readView(any -> true);

    second.play(1, "pick 1");
    spectator.play(1, "concede");

    assertThat(second.read(any -> true).refusal()).contains("It is not your turn.");
    assertThat(spectator.read(any -> true).refusal()).contains("A spectator cannot play.");
    assertThat(spectator.view().nextStep()).isEqualTo(1);
  }

  @Test
  void aWrongKeyAnUnknownDuelAndAMalformedMoveCloseTheSocket() {
    LiveClient malformed = join(duel.keys().get(0));
    malformed.send("{\"step\": 1}");

    assertThat(malformed.closed.join()).isEqualTo(4400);
    assertThat(join("wrong").closed.join()).isEqualTo(4403);
    assertThat(new LiveClient("99", "").connect(server.port()).closed.join()).isEqualTo(4404);
  }

  private LiveClient join(String key) {
    return new LiveClient(duel.id(), key).connect(server.port());
  }
}
