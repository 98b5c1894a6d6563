package dev.azar.data.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.Rng;
import dev.azar.lobby.LobbyEvent.Acted;
import dev.azar.lobby.LobbyEvent.Finished;
import dev.azar.lobby.LobbyPack;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegisteredGamesTest {
  @Test
  void anOutsidersGameIsPlayedOnceItIsOnTheClassPath(@TempDir Path jar) throws IOException {
    Path services = Files.createDirectories(jar.resolve("META-INF/services"));
    Files.writeString(services.resolve("dev.azar.data.Plugin"), Market.class.getName());
    LobbyPack pack = Server.PACK;
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, before)) {
      Thread.currentThread().setContextClassLoader(loader);
      Server server = new Server(pack, RegisteredGames.all());
      server.open("r", "ana", 5, "market");
      server.playOut("r", "ana");

      assertThat(server.events(Finished.class))
          .map(end -> end.outcome().reason())
          .containsExactly("richest");
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
  }

  @Test
  void aRegularThatIsToActAgainThinksAgain() {
    Server server = new Server(Server.pack().thinking(Server.exactly(3)));
    server.open("r", "ana", 2, "purgatory-duel");
    server.wakeUntilStarted("r");
    long started = server.now;
    server.tick(started + 6_000);

    assertThat(server.times(Acted.class)).containsExactly(started + 3_000, started + 6_000);
  }

  @Test
  void aGamesOwnSeatsOutrankTheRoomsAndAGameThatIsNotOfferedDoesNotStart() {
    assertThat(Server.GAMES.start("market", 4, Rng.of(1)).orElseThrow().seats()).hasSize(4);
    assertThat(Server.GAMES.start("pairs", 4, Rng.of(1)).orElseThrow().seats()).hasSize(2);
    assertThat(RegisteredGames.none().start("market", 4, Rng.of(1))).isEmpty();
  }
}
