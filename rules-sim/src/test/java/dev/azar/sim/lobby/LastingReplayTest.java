package dev.azar.sim.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.Registry;
import dev.azar.data.WorldReplayFile;
import dev.azar.data.lobby.LobbyPackType;
import dev.azar.data.lobby.RegisteredGames;
import dev.azar.data.pack.Pack;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.kernel.World;
import dev.azar.kernel.WorldReplay;
import dev.azar.lobby.Lobby;
import dev.azar.lobby.LobbyCommand;
import dev.azar.lobby.LobbyEvent;
import dev.azar.lobby.LobbyPack;
import dev.azar.lobby.LobbyRules;
import dev.azar.lobby.LobbySetup;
import dev.azar.lobby.LobbyWorld;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A lobby's replay needs neither the host's games nor the bots that played in it. */
class LastingReplayTest {
  private static final Pack<LobbyPack> PACK =
      Packs.load(new LobbyPackType(), PackChoice.of("default@2"));
  private static final RegisteredGames GAMES =
      RegisteredGames.none()
          .with("blitz", Registry.game("chess"), PackChoice.DEFAULT, Map.of())
          .with("hard", Registry.game("purgatory-duel"), PackChoice.of("ordeal"), Map.of());

  /** Two refusals, then two rooms in which regulars play and stand-ins act for silent humans. */
  private static final WorldReplay REPLAY =
      record(
          PACK.content(),
          List.of(
              new LobbyCommand.Register("ana", "Ana"),
              new LobbyCommand.Register("ben", "Ben"),
              open("a", "ana", "chess"),
              open("a", "ana", "blitz").withOptions(Map.of("fen", "nonsense")),
              open("a", "ana", "blitz")
                  .withOptions(Map.of("fen", "4k3/pp6/8/8/8/8/6PP/4K3 w - - 0 1")),
              open("b", "ben", "hard")));

  @TempDir Path folder;

  private static LobbyCommand.Open open(String room, String player, String game) {
    return new LobbyCommand.Open(room, player, 2, Optional.of(game), Rng.ofText(room));
  }

  private static LobbyWorld world(LobbyPack pack) {
    return new LobbyWorld(new LobbyRules(pack, GAMES));
  }

  private static WorldReplay record(LobbyPack pack, List<LobbyCommand> commands) {
    return WorldReplay.of(
        world(pack),
        new LobbySetup(true, Optional.empty(), 2),
        Rng.of(1),
        Stream.concat(
                commands.stream().map(command -> new World.Timed<>(0, command)),
                Stream.of(new World.Timed<LobbyCommand>(3_600_000, new LobbyCommand.Tick())))
            .toList(),
        Json.codec());
  }

  @Test
  void itVerifiesWithoutTheHostsGamesAndNotWithAnotherMove() throws IOException {
    String text = new WorldReplayFile(PACK.ref(), REPLAY).text();
    String edited = text.replaceFirst("(\"move a 1 2 \\w+\",\"answer\":\")\\w+", "$1concede");
    Path file = Files.writeString(folder.resolve("lobby.json"), text);

    assertThat(text).contains("\"format\": 2");
    assertThat(Cli.run("verify", file).ok()).contains("ok, 7 steps");
    Files.writeString(file, edited);
    Cli differs = Cli.run("verify", file);
    assertThat(differs.out() + differs.err()).contains("step 7");
  }

  @Test
  void itOutlastsAChangeOfBotsWhichBreaksAReplayWithoutInputs() {
    LobbyPack otherBots =
        new LobbyPack.Builder()
            .from(PACK.content())
            .styles(
                List.of(new LobbyPack.Style(Optional.empty(), 0, 0, ImmutableList.of("random"))))
            .build();
    WorldReplay bare =
        new WorldReplay(REPLAY.rules(), REPLAY.setup(), REPLAY.seed(), REPLAY.steps());

    assertThat(REPLAY.rerun(world(otherBots), Json.codec(), (entry, told) -> {})).isEmpty();
    assertThat(bare.rerun(world(otherBots), Json.codec(), (entry, told) -> {})).isPresent();
  }

  /**
   * Were a question reworded, the stored answer would go unused, and today's bots would hide it.
   */
  @Test
  void theGoldenFileHasAnAnswerToEveryQuestion() {
    Path golden =
        Path.of(System.getProperty("azar.root"), "rules-sim/src/test/resources/golden/replays");
    WorldReplayFile file =
        WorldReplayFile.read(InputFile.of(golden.resolve("lobby-format-2.json")));
    WorldReplay replay = file.replay();
    LobbyPack pack = Packs.find(new LobbyPackType(), file.pack(), Optional.empty()).content();
    LobbyWorld noGames = new LobbyWorld(new LobbyRules(pack, RegisteredGames.none()));
    Set<String> asked = new HashSet<>();
    LobbyWorld world =
        noGames.withInputs(
            (question, fresh) -> {
              asked.add(question);
              return replay.inputs().orElseThrow().get(question);
            });
    Lobby lobby = world.start(replay.setupFor(world, Json.codec()), replay.seed());
    for (World.Timed<LobbyCommand> next : replay.commandsFor(world, Json.codec())) {
      if (world.machine().step(lobby, next.command(), next.atMillis())
          instanceof Step.Accepted<Lobby, LobbyEvent> accepted) {
        lobby = accepted.state();
      }
    }

    assertThat(asked).isEqualTo(replay.inputs().orElseThrow().keySet());
  }

  @Test
  void aRoomsOwnPackIsAskedForByName() throws IOException {
    Path pack = Files.createDirectory(folder.resolve("slow"));
    Files.writeString(
        pack.resolve("pack.yaml"),
        "{format: 1, game: purgatory, name: slow, version: 1, extends: default, death: {steps: 1}}");
    Path kept = folder.resolve("kept");
    Cli.run(
            "sim",
            "lobby",
            "-n",
            1,
            "--patience",
            "never",
            "--game",
            "purgatory-duel",
            "--game-pack",
            pack,
            "--game-options",
            "piece=Nf7",
            "--keep",
            kept)
        .ok();
    Path file;
    try (Stream<Path> files = Files.list(kept)) {
      file = files.findFirst().orElseThrow();
    }
    Cli without = Cli.run("verify", file);

    assertThat(without.out() + without.err())
        .contains("rooms play purgatory-duel", "slow", "--pack");
    assertThat(Cli.run("verify", file, "--pack", pack).ok()).contains(": ok, ");
  }
}
