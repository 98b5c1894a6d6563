package dev.azar.data.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.io.Resources;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.lobby.Lobby;
import dev.azar.lobby.LobbyEvent;
import dev.azar.lobby.Player;
import dev.azar.lobby.Room;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LobbyFileTest {
  private static final InputFile GOLDEN =
      new InputFile(
          "lobby-1.json", Resources.asByteSource(Resources.getResource("golden/lobby-1.json")));

  @Test
  void aSaveOfTheFirstFormatHoldsWhatItsTextSaysAndIsWrittenTheSame(@TempDir Path folder) {
    Lobby saved = LobbyFile.read(GOLDEN);
    LobbyFile.write(folder.resolve("again.json"), saved);

    assertThat(saved.clock()).isEqualTo(609_245);
    assertThat(saved.players().values())
        .hasSize(6)
        .contains(new Player("regular-pilar", "pili", true, "2023-11-05", 2000, 1, 0, 0));
    assertThat(saved.rooms().values())
        .map(Room::players)
        .containsExactly(ImmutableList.of("ana", "regular-pilar"), ImmutableList.of("ben"));
    assertThat(saved.alarms())
        .containsExactly(new Lobby.Alarm(611_518, "playing"), new Lobby.Alarm(805_383, "waiting"));
    assertThat(InputFile.of(folder.resolve("again.json")).readText()).isEqualTo(GOLDEN.readText());
  }

  @Test
  void theFirstFormatOfSaveOpensAndPlaysOn() {
    Server server = new Server();
    server.lobby = LobbyFile.read(GOLDEN);
    server.now = server.lobby.clock();
    server.playOut("playing", "ana");
    server.sleepAndWake();

    assertThat(
            Server.GAMES
                .game("market")
                .replay(server.events(LobbyEvent.Finished.class).get(0).replay().orElseThrow())
                .divergence())
        .isEmpty();
    assertThat(server.events(LobbyEvent.Started.class))
        .map(LobbyEvent.Started::room)
        .containsExactly("waiting");
  }

  @Test
  void aSaveThatSeatsAStrangerIsRefused() {
    Server server = new Server();
    server.open("r", "ana", 2);
    String damaged =
        LobbyFile.text(server.lobby).replace("\"player\":\"ana\"", "\"player\":\"zed\"");

    assertThatThrownBy(() -> LobbyFile.read(InputFile.ofText("save.json", damaged)))
        .isInstanceOf(BadInputException.class)
        .hasMessage("save.json: room r seats zed, who has no account.");
  }

  @Test
  void aSaveThatListsAnAccountOrARoomTwiceIsRefused() {
    InputFile accounts = InputFile.ofText("a.json", GOLDEN.readText().replace("\"cy\"", "\"ben\""));
    InputFile rooms =
        InputFile.ofText("r.json", GOLDEN.readText().replace("\"waiting\"", "\"playing\""));

    assertThatThrownBy(() -> LobbyFile.read(accounts))
        .hasMessage("a.json: account ben is listed twice.");
    assertThatThrownBy(() -> LobbyFile.read(rooms))
        .hasMessage("r.json: room playing is listed twice.");
  }
}
