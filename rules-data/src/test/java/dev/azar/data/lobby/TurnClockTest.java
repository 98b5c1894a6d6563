package dev.azar.data.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.WorldLaws;
import dev.azar.live.OnTimeout;
import dev.azar.lobby.LobbyCommand;
import dev.azar.lobby.LobbyEvent;
import dev.azar.lobby.LobbyPack;
import dev.azar.lobby.LobbyRules;
import dev.azar.lobby.LobbySetup;
import dev.azar.lobby.LobbyWorld;
import dev.azar.lobby.TurnClock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TurnClockTest {
  private static LobbyPack.Builder pack(OnTimeout answer) {
    return Server.pack().turnClock(Optional.of(new TurnClock(30, answer, 2)));
  }

  /** Ana and Ben start at time 0. */
  private static Server playing(String game, LobbyPack.Builder pack) {
    Server server = new Server(pack);
    server.open("r", "ana", 2, game);
    server.send(new LobbyCommand.Join("r", "ben"));
    server.send(new LobbyCommand.Start("r", "ana"));
    return server;
  }

  private static Outcome outcome(Server server) {
    return server.events(LobbyEvent.Finished.class).get(0).outcome();
  }

  @Test
  void theClockRunsForWhoeverIsToActAndBeatsAMoveOfTheSameMillisecond() {
    Server server = playing("chess", pack(OnTimeout.FORFEIT));
    server.now = 29_999;
    server.act("r", "ana", "e2e4");
    server.lobby = LobbyFile.read(InputFile.ofText("save", LobbyFile.text(server.lobby)));

    assertThat(server.rules.deadline(server.room("r"), "ana")).isEmpty();
    assertThat(server.rules.deadline(server.room("r"), "ben")).hasValue(59_999);
    server.now = 59_999;
    assertThat(server.refusal(new LobbyCommand.Act("r", "ben", 2, "e7e5")))
        .isEqualTo("lobby.no-such-room");
    server.tick(500_000);
    assertThat(server.events(LobbyEvent.TimedOut.class))
        .containsExactly(new LobbyEvent.TimedOut(59_999, "r", Seat.SECOND, OnTimeout.FORFEIT));
    assertThat(outcome(server)).isEqualTo(Outcome.win(Seat.FIRST, "timeout"));
  }

  @Test
  void aStandInPlaysTwiceInARowAndAnActionOfOnesOwnStartsTheCountAgain() {
    Server server = playing("chess", pack(OnTimeout.FIRST_LEGAL));
    var start = server.rules.sitting(server.room("r"), "ana").orElseThrow().match();
    server.tick(60_000);
    server.act("r", "ana", "e2e4");
    server.sleepAndWake();

    assertThat(server.events(LobbyEvent.Acted.class).get(0).action())
        .isEqualTo(start.legal(Seat.FIRST).get(0));
    assertThat(server.events(LobbyEvent.TimedOut.class))
        .containsExactly(
            new LobbyEvent.TimedOut(30_000, "r", Seat.FIRST, OnTimeout.FIRST_LEGAL),
            new LobbyEvent.TimedOut(60_000, "r", Seat.SECOND, OnTimeout.FIRST_LEGAL),
            new LobbyEvent.TimedOut(90_000, "r", Seat.SECOND, OnTimeout.FIRST_LEGAL),
            new LobbyEvent.TimedOut(120_000, "r", Seat.FIRST, OnTimeout.FIRST_LEGAL),
            new LobbyEvent.TimedOut(150_000, "r", Seat.SECOND, OnTimeout.FORFEIT));
  }

  @Test
  void twoWhoRunOutTogetherBothLoseAndOnesChoiceGivesTheOtherNoTime() {
    Server both = playing("coliseum", pack(OnTimeout.FORFEIT));
    both.sleepAndWake();
    Server one = playing("coliseum", pack(OnTimeout.FORFEIT));
    one.now = 10_000;
    var match = one.rules.sitting(one.room("r"), "ana").orElseThrow().match();
    one.act("r", "ana", match.legal(Seat.FIRST).get(0));

    assertThat(outcome(both)).isEqualTo(Outcome.noWinner("timeout"));
    assertThat(one.rules.deadline(one.room("r"), "ben")).hasValue(30_000);
  }

  @Test
  void version1WaitsForEverAndVersion2EndsADesertedMatch() {
    Server first = playing("duel", Server.pack());
    Server second =
        playing("duel", new LobbyPack.Builder().from(Packs.standard(new LobbyPackType())));
    second.sleepAndWake();

    assertThat(first.rules.nextWake(first.lobby)).isEmpty();
    assertThat(second.events(LobbyEvent.TimedOut.class))
        .extracting(LobbyEvent.TimedOut::answer)
        .startsWith(OnTimeout.BOT, OnTimeout.BOT, OnTimeout.BOT)
        .endsWith(OnTimeout.FORFEIT);
    assertThat(second.lobby.rooms()).isEmpty();
  }

  @Test
  void aLobbyWithClocksKeepsTheLaws() {
    List<Object> events = new ArrayList<>();
    LobbyWorld world = new LobbyWorld(new LobbyRules(pack(OnTimeout.BOT).build(), Server.GAMES));

    assertThat(
            WorldLaws.of(world, Json.codec())
                .watchedBy((command, told) -> events.addAll(told))
                .checkRandomRun(new LobbySetup(true, Optional.of("market"), 3), Rng.of(1), 60))
        .isEmpty();
    assertThat(events).hasAtLeastOneElementOfType(LobbyEvent.TimedOut.class);
  }
}
