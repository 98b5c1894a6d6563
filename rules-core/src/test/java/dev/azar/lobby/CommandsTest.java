package dev.azar.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.lobby.LobbyCommand.Act;
import dev.azar.lobby.LobbyCommand.Finish;
import dev.azar.lobby.LobbyCommand.Join;
import dev.azar.lobby.LobbyCommand.Leave;
import dev.azar.lobby.LobbyCommand.Open;
import dev.azar.lobby.LobbyCommand.Register;
import dev.azar.lobby.LobbyCommand.Say;
import dev.azar.lobby.LobbyCommand.Start;
import dev.azar.lobby.LobbyCommand.Tick;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CommandsTest {
  private static final LobbyWorld WORLD = new LobbyWorld(new LobbyRules(Server.PACK, Server.GAMES));

  @Test
  void unknownAccountsRepeatsAndHugeTextsAreRefused() {
    Server server = new Server();
    String megabyte = "x".repeat(1 << 20);
    server.open("r", "ana", 3);
    server.send(new Say("r", "ana", 1, "🎲".repeat(200)));

    ImmutableMap.<LobbyCommand, String>builder()
        .put(new Join("r", "nobody"), "no-such-player")
        .put(new Join("r", megabyte), "no-such-player")
        .put(new Join("r", "regular-1"), "no-such-player")
        .put(new Join("nowhere", "ben"), "no-such-room")
        .put(new Join("r", "ana"), "already-seated")
        .put(new Leave("r", "ben"), "not-seated")
        .put(new Register("ana", "Ana"), "player-exists")
        .put(new Register("dee", megabyte), "bad-name")
        .put(new Open("r", "ana", 3, Optional.empty(), Rng.of(1)), "room-exists")
        .put(new Open(megabyte, "ben", 3, Optional.empty(), Rng.of(1)), "bad-name")
        .put(new Open("s", "ben", 3, Optional.of(megabyte), Rng.of(1)), "no-such-game")
        .put(new Say("r", "ana", 1, "again"), "repeated")
        .put(new Say("r", "ana", 2, "x".repeat(201)), "bad-line")
        .put(new Say("r", "ana", 2, megabyte), "bad-line")
        .put(new Say("r", "ana", 2, "two\nlines"), "bad-line")
        .put(new Say("r", "ana", 2, "two\u2028lines"), "bad-line")
        .put(new Register("dee", "Dee\u202E"), "bad-name")
        .put(new Act("r", "ana", 1, "roll"), "no-match")
        .put(new Finish("r", ImmutableList.of()), "not-refereed")
        .buildOrThrow()
        .forEach((command, code) -> assertThat(server.refusal(command)).isEqualTo("lobby." + code));
  }

  @Test
  void aClockThatStepsBackUndoesNothingAndOneInOtherUnitsIsRefused() {
    Server server = new Server();
    server.now = 50_000;
    server.open("r", "ana", 3);
    Lobby before = server.lobby;
    server.tick(-1);
    assertThat(server.lobby).isSameAs(before);
    server.send(new Join("r", "ben"));
    assertThat(server.times(LobbyEvent.Joined.class)).containsExactly(50_000L, 50_000L);
    server.now = Long.MAX_VALUE;
    assertThat(server.refusal(new Tick())).isEqualTo("lobby.clock");
  }

  @Test
  void aLeaderboardOfAnyLengthCanBeAskedFor() {
    Server server = new Server();

    assertThat(server.rules.leaderboard(server.lobby, -1)).isEmpty();
    assertThat(server.rules.leaderboard(server.lobby, Integer.MAX_VALUE)).hasSize(12 + 3);
  }

  @Test
  void aRoomsWholeLifeIsToldInOrder() {
    Server server = new Server(Server.pack().personas(List.of()));
    server.open("r", "ana", 2);
    server.send(new Join("r", "ben"));
    server.send(new Say("r", "ben", 1, "hi"));
    server.send(new Start("r", "ana"));
    server.send(new Finish("r", ImmutableList.of(Seat.SECOND)));

    assertThat(server.history)
        .map(WORLD::tell)
        .containsExactly(
            "ana has an account.",
            "ben has an account.",
            "cy has an account.",
            "r opens with 2 seats.",
            "r: ana takes seat 0.",
            "r: ben takes seat 1.",
            "r: seat 1 says \"hi\"",
            "r starts.",
            "r: the match of seats [0, 1] ends (reported); winners: [1].",
            "ana earns 10 XP.",
            "ben earns 30 XP.",
            "r: ana leaves.",
            "r: ben leaves.",
            "r closes.");
  }

  @Test
  void theHostFinishesOnlyAStartedRoomThatItRefereesWithWinnersWhoSitThere() {
    Server server = new Server();
    server.open("own", "ana", 2);
    server.open("game", "ben", 2, "market");
    server.sleepAndWake();

    assertThat(
            Stream.of(
                    new Finish("none", ImmutableList.of()),
                    new Finish("game", ImmutableList.of()),
                    new Finish("own", ImmutableList.of(new Seat(2))),
                    new Finish("own", ImmutableList.of()))
                .map(server::refusal))
        .containsExactly(
            "lobby.no-such-room", "lobby.not-refereed", "lobby.no-such-seat", "accepted");
  }

  @Test
  void aNameHasOneToSixtyFourWholeCharacters() {
    Server server = new Server();

    assertThat(List.of("x", "x".repeat(64), "🎲".repeat(64)))
        .allMatch(name -> server.refusal(new Register("dee", name)).equals("accepted"));
    assertThat(List.of("", "  ", "x".repeat(65), "a\uD800", "a\uDFFF"))
        .allMatch(name -> server.refusal(new Register("dee", name)).equals("lobby.bad-name"));
  }

  @Test
  void aPersonasIdIsKeptForItEvenBeforeItIsProvisioned() {
    Server server = new Server();
    server.lobby = Lobby.EMPTY;

    assertThat(server.refusal(new Register("regular-1", "Nico"))).isEqualTo("lobby.player-exists");
  }

  @Test
  void anAccountJoinsOnItsUtcDayUpToTheEndOfTheYear9999() {
    Server server = new Server();
    server.now = Instant.parse("9999-12-31T23:59:59.999Z").toEpochMilli();
    server.send(new Register("dee", "Dee"));
    server.now++;

    assertThat(server.lobby.players().get("dee").joined()).isEqualTo("9999-12-31");
    assertThat(server.refusal(new Tick())).isEqualTo("lobby.clock");
  }
}
