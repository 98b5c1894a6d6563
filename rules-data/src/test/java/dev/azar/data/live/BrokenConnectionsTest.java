package dev.azar.data.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.*;
import dev.azar.live.*;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.*;

/** Plays a match over perfect connections, and then again with every kind of trouble. */
class BrokenConnectionsTest {
  private static final int MOST_MOVES = 40;

  /** Longer than any match here, so that nobody forfeits by being away. */
  private static final long GRACE = 3_600_000;

  private record Sent(long at, LiveCommand.Play play) {}

  /** A seat's client, or a spectator's. */
  private static final class Client {
    final Optional<Seat> seat;
    final List<LiveEvent> received = new ArrayList<>();
    boolean connected = true;

    Client(Optional<Seat> seat) {
      this.seat = seat;
    }

    void catchUp(Host host) {
      int last = received.isEmpty() ? 0 : received.get(received.size() - 1).number();
      received.addAll(
          seat.map(own -> host.journal.shownSince(own, last))
              .orElseGet(() -> host.journal.shownToSpectatorsSince(last)));
    }

    void setConnected(boolean up, Host host, long now) {
      connected = up;
      seat.ifPresent(
          own ->
              host.send(
                  up ? new LiveCommand.Reconnect(own) : new LiveCommand.Disconnect(own), now));
    }
  }

  @Provide
  Arbitrary<String> games() {
    return Arbitraries.of("duel", "coliseum", "chess", "purgatory");
  }

  @Property(tries = 40, seed = "22")
  void eachClientGetsTheUnbrokenStreamAndTheOutcomeIsTheSame(
      @ForAll("games") String game, @ForAll OnTimeout answer, @ForAll long seed) {
    LiveSettings timed = LiveSettings.of(TimeControl.perDecision(10_000));
    LiveSettings settings =
        (answer == OnTimeout.BOT ? timed.withBot("random") : timed.withOnTimeout(answer))
            .withGrace(GRACE)
            .withMostStandIns(3);
    Host unbroken = new Host(game, settings, seed);
    List<Sent> script = playOut(unbroken, Rng.of(seed).fork(1).draws());
    long end = script.get(script.size() - 1).at() + 100_000;
    unbroken.tick(end);

    Host troubled = new Host(game, settings, seed);
    List<Client> clients =
        List.of(
            new Client(Optional.of(Seat.FIRST)),
            new Client(Optional.of(Seat.SECOND)),
            new Client(Optional.empty()));
    Draws draws = Rng.of(seed).fork(2).draws();
    long now = 0;
    for (int i = 0; i < script.size(); i++) {
      while (draws.percent(70)) {
        now += draws.below((int) (script.get(i).at() - now) + 1);
        trouble(troubled, clients, script.subList(0, i), now, draws);
        clients.stream().filter(each -> each.connected).forEach(each -> each.catchUp(troubled));
      }
      now = script.get(i).at();
      troubled.send(script.get(i).play(), now);
    }
    troubled.tick(end);

    assertThat(troubled.live.outcome()).isPresent().isEqualTo(unbroken.live.outcome());
    Replay replay = troubled.journal.toReplay(troubled.live);
    Match plain = troubled.game.replay(replay).match();
    assertThat(plain.fingerprint()).isEqualTo(unbroken.rules.match(unbroken.live).fingerprint());
    for (Client client : clients) {
      client.catchUp(troubled);
      Client steady = new Client(client.seat);
      steady.catchUp(unbroken);
      assertThat(client.received).isEqualTo(steady.received);
      // The game's own events are those that a match without clocks shows that viewer.
      assertThat(steps(client.received))
          .isEqualTo(
              client
                  .seat
                  .map(own -> plain.shownSince(own, 0))
                  .orElseGet(() -> plain.shownToSpectatorsSince(0)));
    }
  }

  /** One move in ten comes late, or in the very millisecond of a timeout. */
  private static List<Sent> playOut(Host host, Draws draws) {
    List<Sent> script = new ArrayList<>();
    long now = 0;
    while (script.size() < MOST_MOVES && host.live.outcome().isEmpty()) {
      Match match = host.rules.match(host.live);
      Seat seat = draws.pick(((Turn.ToAct) match.turn()).seats());
      now =
          draws.percent(10)
              ? host.live.nextWake().orElseThrow() + draws.below(2) * 3_000L
              : now + draws.below(4_000);
      var play = new LiveCommand.Play(seat, match.nextStep(), draws.pick(match.legal(seat)));
      script.add(new Sent(now, play));
      host.send(play, now);
      host.tick(now);
    }
    return script;
  }

  private static void trouble(
      Host host, List<Client> clients, List<Sent> earlier, long now, Draws draws) {
    int kind = draws.below(10);
    if (kind < 4) {
      draws.pick(clients).setConnected(draws.percent(50), host, now);
    } else if (kind < 7 && !earlier.isEmpty()) {
      Sent repeat = earlier.get(Math.max(0, earlier.size() - 1 - draws.below(3)));
      assertThat(host.send(repeat.play(), now)).isPresent();
    } else if (kind < 9) {
      host.tick(now);
    } else {
      host.restart();
      clients.forEach(client -> client.setConnected(false, host, now));
    }
  }

  private static List<ShownStep> steps(List<LiveEvent> events) {
    List<ShownStep> steps = new ArrayList<>();
    for (LiveEvent event : events) {
      if (event instanceof LiveEvent.Stepped stepped) {
        assertThat(stepped.secrets()).isEmpty();
        steps.add(new ShownStep(stepped.step(), stepped.events()));
      }
    }
    return steps;
  }
}
