package dev.azar.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.azar.kernel.Seat;
import dev.azar.lobby.LobbyCommand.Join;
import dev.azar.lobby.LobbyEvent.Acted;
import dev.azar.lobby.LobbyEvent.Started;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Faults that show only in the whole system: a host that ticks when asked to, and a real game. */
class ThreeDefectsTest {
  @Property(seed = "1", tries = 30)
  void aFullRoomIsStillSeenByTheTickAndStarts(
      @ForAll int id, @ForAll @IntRange(min = 2, max = 13) int seats, @ForAll boolean friend) {
    Server server = new Server();
    server.open("r" + id, "ana", seats, "market");
    if (friend) {
      server.send(new Join("r" + id, "ben"));
    }
    server.sleepAndWake();

    assertThat(server.times(Started.class)).singleElement().matches(at -> at <= 660_000);
  }

  @Test
  void aPauseOnATurnHoldsUpNeitherThatBotsBidNorAnotherBot() {
    Server server = new Server(Server.pack().thinking(Server.exactly(3)));
    server.open("r", "ana", 3, "market");
    server.wakeUntilStarted("r");
    server.act("r", "ana", "low");
    server.sleepAndWake();
    server.act("r", "ana", "roll"); // The second round opens: seat 1 has the turn, and all may bid.
    long opened = server.now;
    server.now += 2_000;
    server.act("r", "ana", "low");
    server.history.clear();
    server.tick(opened + 3_000);

    assertThat(server.events(Acted.class))
        .map(
            acted ->
                acted.seat()
                    + (acted.action().equals("roll") ? " rolls" : " bids")
                    + " after "
                    + (acted.at() - opened))
        .containsExactlyInAnyOrder("1 rolls after 3000", "1 bids after 3000", "2 bids after 3000");
  }

  @Property(seed = "1", tries = 30)
  void everyDecisionIsAnsweredOneToSixSecondsAfterItOpens(@ForAll int id) {
    Server server = new Server();
    server.open("r" + id, "ana", 4, "market");
    server.playOut("r" + id, "ana");

    long opened = server.times(Started.class).get(0);
    assertThat(server.events(Acted.class)).hasSize(15);
    for (List<Acted> round : Lists.partition(server.events(Acted.class), 5)) {
      for (Acted acted : round) {
        if (!acted.seat().equals(Seat.FIRST)) {
          assertThat(acted.at() - opened).isBetween(1_000L, 6_000L);
        }
      }
      opened = round.get(4).at();
    }
  }

  @Test
  void aRoomThatTheServerStartsWakesItsBotsInTheSameStep() {
    Server server = new Server();
    server.open("r", "ana", 4, "market");
    server.wakeUntilStarted("r");
    long started = server.now;

    assertThat(server.rules.nextWake(server.lobby).orElse(Long.MAX_VALUE) - started)
        .isBetween(1_000L, 6_000L);
    server.tick(started + 6_000);
    assertThat(server.events(Acted.class))
        .map(acted -> acted.seat().number())
        .containsExactlyInAnyOrder(1, 2, 3);
  }
}
