package dev.azar.data.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.ReplayFile;
import dev.azar.data.pack.PackChoice;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Fingerprint;
import dev.azar.kernel.Replay;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.World;
import dev.azar.kernel.WorldLaws;
import dev.azar.kernel.WorldReplay;
import dev.azar.lobby.Lobby;
import dev.azar.lobby.LobbyCommand;
import dev.azar.lobby.LobbyCommand.Act;
import dev.azar.lobby.LobbyCommand.Finish;
import dev.azar.lobby.LobbyCommand.Join;
import dev.azar.lobby.LobbyCommand.Leave;
import dev.azar.lobby.LobbyCommand.Open;
import dev.azar.lobby.LobbyCommand.Provision;
import dev.azar.lobby.LobbyCommand.Register;
import dev.azar.lobby.LobbyCommand.Say;
import dev.azar.lobby.LobbyCommand.Start;
import dev.azar.lobby.LobbyCommand.Tick;
import dev.azar.lobby.LobbyEvent;
import dev.azar.lobby.LobbyRules;
import dev.azar.lobby.LobbySetup;
import dev.azar.lobby.LobbyWorld;
import dev.azar.lobby.Player;
import dev.azar.lobby.Room;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HostingTest {
  private static final LobbyRules RULES = new LobbyRules(Server.PACK, Server.GAMES);
  private static final LobbyWorld WORLD = new LobbyWorld(RULES);

  /** Sampled commands, good and bad, as a host that never ticks of its own accord saw them. */
  private static List<World.Timed<LobbyCommand>> day(long seed, Server server) {
    List<World.Timed<LobbyCommand>> commands = new ArrayList<>();
    commands.add(
        new World.Timed<>(
            0,
            new Open(
                "first", "ana", 2, Optional.of(seed % 2 == 0 ? "market" : "pairs"), Rng.of(seed))));
    offer(server, commands.get(0));
    for (int i = 0; i <= 80; i++) {
      World.Timed<LobbyCommand> next =
          i < 80
              ? WORLD.sample(server.lobby, server.now, Rng.of(seed).fork(i))
              : new World.Timed<>(server.now + 1, new Tick());
      commands.add(next);
      offer(server, next);
    }
    return commands;
  }

  private static void offer(Server server, World.Timed<LobbyCommand> next) {
    server.now = next.atMillis();
    if (server.refusal(next.command()).equals("accepted")) {
      server.send(next.command());
    }
  }

  @Property(seed = "1", tries = 15)
  void anyPatternOfTicksSavesAndRestartsGivesTheSameHistory(@ForAll long seed) {
    Server calm = new Server();
    Server restless = new Server();
    Draws draws = Rng.of(~seed).draws();
    for (World.Timed<LobbyCommand> next : day(seed, calm)) {
      while (draws.percent(60)) {
        restless.tick(restless.now + draws.between(0, (int) (next.atMillis() - restless.now)));
        restless.lobby =
            draws.percent(50)
                ? LobbyFile.read(InputFile.ofText("save", LobbyFile.text(restless.lobby)))
                : Json.read(Json.write(restless.lobby), Lobby.class);
        restless.send(new Provision());
      }
      offer(restless, next);
    }

    assertThat(calm.events(LobbyEvent.Started.class)).isNotEmpty();
    assertThat(restless.history).isEqualTo(calm.history);
    assertThat(Fingerprint.of(restless.lobby)).isEqualTo(Fingerprint.of(calm.lobby));
  }

  @Property(seed = "1", tries = 15)
  void aHostThatLoadsOnlyTheRowsThatAStepNeedsGetsTheSameHistory(@ForAll long seed) {
    Server whole = new Server();
    Server host = new Server();
    Map<String, Room> rooms = new TreeMap<>();
    Map<String, Player> players = new TreeMap<>(host.lobby.players());
    for (World.Timed<LobbyCommand> next : day(seed, whole)) {
      JsonNode named = Json.read(Json.write(next.command()), JsonNode.class);
      List<Room> needed =
          rooms.values().stream()
              .filter(
                  room ->
                      room.wakeAt().orElse(Long.MAX_VALUE) <= next.atMillis()
                          || room.id().equals(named.path("room").asText()))
              .toList();
      List<Player> involved =
          players.values().stream()
              .filter(
                  player ->
                      player.regular()
                          || player.id().equals(named.path("player").asText())
                          || needed.stream().anyMatch(room -> room.players().contains(player.id())))
              .toList();
      host.lobby = Lobby.of(host.lobby.clock(), involved, needed);
      offer(host, next);
      needed.forEach(room -> rooms.remove(room.id()));
      rooms.putAll(host.lobby.rooms());
      players.putAll(host.lobby.players());
    }

    assertThat(host.history).isEqualTo(whole.history);
    assertThat(Lobby.of(host.lobby.clock(), players.values(), rooms.values()))
        .isEqualTo(whole.lobby);
  }

  @Property(seed = "1", tries = 3)
  void theLawsHoldWhileRoomsPlay(@ForAll long seed) {
    assertThat(
            WorldLaws.of(WORLD, Json.codec())
                .checkRandomRun(new LobbySetup(true, Optional.of("market"), 3), Rng.of(seed), 80))
        .isEmpty();
  }

  @Test
  void aLobbysReplayDiffersOnceItsGameIsSetUpOtherwiseButAMatchsOwnDoesNot() {
    Server server = new Server();
    server.open("r", "ana", 2, "market");
    server.playOut("r", "ana");
    RegisteredGames later =
        Server.GAMES.with("market", new Market(), PackChoice.DEFAULT, Map.of("rounds", "5"));
    WorldReplay day =
        WorldReplay.of(
            WORLD,
            new LobbySetup(true, Optional.of("market"), 2),
            Rng.of(1),
            List.of(
                new World.Timed<>(700_000, new Tick()),
                new World.Timed<>(700_001, new Leave("first-room", "first-host"))),
            Json.codec());
    LobbyWorld changed = new LobbyWorld(new LobbyRules(Server.PACK, later));
    Replay match = server.events(LobbyEvent.Finished.class).get(0).replay().orElseThrow();
    ReplayFile kept = new ReplayFile(Server.GAMES.game("market").pack(), match);

    assertThat(day.rerun(WORLD, Json.codec(), (entry, told) -> {})).isEmpty();
    assertThat(day.rerun(changed, Json.codec(), (entry, told) -> {})).isPresent();
    assertThat(later.game("market").replay(kept.replay()).divergence()).isEmpty();
  }

  @Test
  void unknownAccountsRepeatsAndHugeTextsAreRefused() {
    Server server = new Server();
    String megabyte = "x".repeat(1 << 20);
    server.open("r", "ana", 3);
    server.send(new Say("r", "ana", 1, "🎲".repeat(200)));

    ImmutableMap.<LobbyCommand, String>builder()
        .put(new Join("r", "nobody"), "no-such-player")
        .put(new Join("r", megabyte), "no-such-player")
        .put(new Join("r", "regular-nico"), "no-such-player")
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
  void onlyAKnownHumanLeavesAKnownRoomAndOnlyAGameThatCanStartIsOpened() {
    Server server =
        new Server(
            Server.PACK,
            Server.GAMES.with("odd", new Market(), PackChoice.DEFAULT, Map.of("rounds", "many")));
    server.open("r", "ana", 2);

    assertThat(
            Stream.of(
                    new Leave("r", "nobody"),
                    new Leave("none", "ana"),
                    new Open("s", "ana", 2, Optional.empty(), Rng.of(1)),
                    new Open("s", "ben", 2, Optional.of("odd"), Rng.of(1)))
                .map(server::refusal))
        .containsExactly(
            "lobby.no-such-player", "lobby.no-such-room", "lobby.already-seated", "lobby.bad-game");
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

    assertThat(server.refusal(new Register("regular-nico", "Nico")))
        .isEqualTo("lobby.player-exists");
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
