package dev.azar.data.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.ReplayFile;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.testkit.GameArbitraries;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Fingerprint;
import dev.azar.kernel.Replay;
import dev.azar.kernel.Rng;
import dev.azar.kernel.World;
import dev.azar.kernel.WorldLaws;
import dev.azar.kernel.WorldReplay;
import dev.azar.lobby.Lobby;
import dev.azar.lobby.LobbyCommand;
import dev.azar.lobby.LobbyCommand.Leave;
import dev.azar.lobby.LobbyCommand.Open;
import dev.azar.lobby.LobbyCommand.Provision;
import dev.azar.lobby.LobbyCommand.Tick;
import dev.azar.lobby.LobbyEvent;
import dev.azar.lobby.LobbyEvent.Finished;
import dev.azar.lobby.LobbyRules;
import dev.azar.lobby.LobbySetup;
import dev.azar.lobby.LobbyWorld;
import dev.azar.lobby.Player;
import dev.azar.lobby.Room;
import dev.azar.lobby.RoomView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

class HostingTest {
  private static final LobbyRules RULES = new LobbyRules(Server.PACK, Server.GAMES);
  private static final LobbyWorld WORLD = new LobbyWorld(RULES);

  /** Sampled commands, good and bad, as a host that never ticks of its own accord saw them. */
  private static List<World.Timed<LobbyCommand>> day(long seed, List<Rng> samples, Server server) {
    List<World.Timed<LobbyCommand>> commands = new ArrayList<>();
    commands.add(
        new World.Timed<>(
            0,
            new Open(
                "first", "ana", 2, Optional.of(seed % 2 == 0 ? "market" : "pairs"), Rng.of(seed))));
    offer(server, commands.get(0));
    for (int i = 0; i <= samples.size(); i++) {
      World.Timed<LobbyCommand> next =
          i < samples.size()
              ? WORLD.sample(server.lobby, server.now, samples.get(i))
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

  /** One seed for each command, so that a failure shrinks to a short day. */
  @Provide
  Arbitrary<List<Rng>> days() {
    return GameArbitraries.seeds()
        .list()
        .ofMaxSize(160)
        .withSizeDistribution(RandomDistribution.uniform())
        .withoutEdgeCases();
  }

  @Property(seed = "1", tries = 15)
  @StatisticsReport(onFailureOnly = true)
  void anyPatternOfTicksSavesAndRestartsGivesTheSameHistory(
      @ForAll("days") List<Rng> samples, @ForAll long seed) {
    Server calm = new Server();
    Server restless = new Server();
    Draws draws = Rng.of(~seed).draws();
    for (World.Timed<LobbyCommand> next : day(seed, samples, calm)) {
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

    // A short day may start no match, but most days must.
    Statistics.collect(!calm.events(LobbyEvent.Started.class).isEmpty());
    Statistics.coverage(started -> started.check(true).percentage(percent -> percent > 70));
    assertThat(restless.history).isEqualTo(calm.history);
    assertThat(Fingerprint.of(restless.lobby)).isEqualTo(Fingerprint.of(calm.lobby));
  }

  @Property(seed = "1", tries = 15)
  void aHostThatLoadsOnlyTheRowsThatAStepNeedsGetsTheSameHistory(
      @ForAll("days") List<Rng> samples, @ForAll long seed) {
    Server whole = new Server();
    Server host = new Server();
    Map<String, Room> rooms = new TreeMap<>();
    Map<String, Player> players = new TreeMap<>(host.lobby.players());
    for (World.Timed<LobbyCommand> next : day(seed, samples, whole)) {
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
  void aLobbysReplayAndAMatchsOwnOutlastAChangeOfTheGamesOptions() {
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
    assertThat(day.rerun(changed, Json.codec(), (entry, told) -> {})).isEmpty();
    assertThat(later.game("market").replay(kept.replay()).divergence()).isEmpty();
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
  void theViewLabelsNobodyUnlessThePackSaysSo() {
    Server server = new Server();
    server.open("r", "ana", 2);
    server.tick(480_000);
    RoomView plain = server.rules.view(server.lobby, server.room("r"));
    RoomView labelled =
        new Server(Server.pack().labelRegulars(true)).rules.view(server.lobby, server.room("r"));

    assertThat(plain.seated()).hasSize(2);
    assertThat(Json.write(plain)).contains("ana!").doesNotContain("regular");
    assertThat(labelled.seated().values())
        .map(RoomView.Card::regular)
        .containsExactly(Optional.of(false), Optional.of(true));
  }

  @Test
  void aStepDoesNotPlayTheEarlierOnesAgain() {
    Server server = new Server();
    server.open("r", "ana", 2, "market");
    server.wakeUntilStarted("r");
    server.act("r", "ana", "roll");
    // With its first action made nonsense, the match could not be replayed.
    server.lobby =
        Json.read(
            Json.write(server.lobby).replace("\"action\":\"roll\"", "\"action\":\"?\""),
            Lobby.class);
    server.playOut("r", "ana");

    assertThat(server.events(Finished.class).get(0).replay().orElseThrow().steps())
        .hasSize(9)
        .first()
        .extracting(Replay.Entry::action)
        .isEqualTo("?");
  }
}
