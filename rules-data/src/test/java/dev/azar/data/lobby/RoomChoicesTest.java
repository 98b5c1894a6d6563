package dev.azar.data.lobby;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.LoadedGame;
import dev.azar.data.Registry;
import dev.azar.data.pack.PackChoice;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.Opponent;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.lobby.LobbyCommand.Join;
import dev.azar.lobby.LobbyCommand.Leave;
import dev.azar.lobby.LobbyCommand.Open;
import dev.azar.lobby.LobbyCommand.Say;
import dev.azar.lobby.LobbyCommand.Start;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A room's options, and the decks that its players bring. */
class RoomChoicesTest {
  private static final LoadedGame DUEL = Server.GAMES.game("duel");
  private static final List<Integer> ANAS = starterDeck(11);
  private static final List<Integer> BENS = starterDeck(12);

  private final Server server = new Server();

  private static List<Integer> starterDeck(long seed) {
    return setupOf(DUEL.startInMemory(Map.of(), Rng.of(seed))).deck();
  }

  private static DuelSetup setupOf(Match match) {
    return Json.read(match.toReplay().setup(), DuelSetup.class);
  }

  private static String list(List<Integer> deck) {
    return deck.stream().map(String::valueOf).collect(joining(" "));
  }

  private static Open open(String game, int seats) {
    return new Open("r", "ana", seats, Optional.of(game), Rng.of(1));
  }

  private static Match matchOf(Server server, String player) {
    return server.rules.sitting(server.room("r"), player).orElseThrow().match();
  }

  private static List<Integer> otherDeck(Match match) {
    return ((Opponent.Person) setupOf(match).opponent()).deck();
  }

  @Test
  void aRoomPlaysUnderItsOptionsAndShowsThem() {
    Map<String, String> ending = Map.of("fen", "7k/8/8/8/8/8/8/K6Q b - - 0 1");
    server.send(open("chess", 2).withOptions(ending));
    server.send(new Join("r", "ben"));
    server.send(new Start("r", "ana"));

    Match match = matchOf(server, "ben");
    assertThat(match.legal(match.seats().get(1))).containsExactlyInAnyOrder("h8g8", "h8g7");
    assertThat(server.rules.view(server.lobby, server.room("r")).options().orElseThrow())
        .isEqualTo(ending);
  }

  @Test
  void eachPlayerPlaysTheirOwnDeckAfterAChatAndARestartAndNobodyIsShownIt() {
    server.send(open("duel", 2).withDeck(list(ANAS)));
    server.send(new Join("r", "ben").withDeck(list(BENS)));
    server.send(new Say("r", "ben", 1, "hello"));
    server.lobby = LobbyFile.read(InputFile.ofText("save", LobbyFile.text(server.lobby)));
    server.send(new Start("r", "ana"));

    assertThat(setupOf(matchOf(server, "ana")).deck()).containsExactlyInAnyOrderElementsOf(ANAS);
    assertThat(otherDeck(matchOf(server, "ana"))).containsExactlyInAnyOrderElementsOf(BENS);
    assertThat(Json.write(server.rules.view(server.lobby, server.room("r"))))
        .doesNotContain("deck");
  }

  @Test
  void aDeckGoesToItsOwnersTableAndLeavesWithThem() {
    server.send(open("duel", 4));
    server.send(new Join("r", "ben").withDeck(list(BENS)));
    server.send(new Join("r", "cy").withDeck(list(ANAS)));
    server.send(new Leave("r", "ben"));
    server.wakeUntilStarted("r");

    assertThat(setupOf(matchOf(server, "cy")).deck()).containsExactlyInAnyOrderElementsOf(ANAS);
    assertThat(setupOf(matchOf(server, "ana")).opponent()).isInstanceOf(Opponent.Computer.class);
  }

  @Test
  void aPlayersTextIsNeverAPathThoughTheHostsIs(@TempDir Path folder) throws IOException {
    String file = Files.writeString(folder.resolve("deck.txt"), list(BENS)).toString();
    Server hosted =
        new Server(
            Server.PACK,
            Server.GAMES.with(
                "fixed", Registry.game("duel"), PackChoice.DEFAULT, Map.of("other-deck", file)));

    assertThat(hosted.refusal(open("fixed", 2).withDeck(file))).isEqualTo("lobby.bad-deck");
    hosted.send(open("fixed", 2).withDeck(list(ANAS)));
    assertThat(hosted.refusal(new Join("r", "ben").withDeck(list(ANAS))))
        .isEqualTo("lobby.bad-deck");
    hosted.wakeUntilStarted("r");
    assertThat(otherDeck(matchOf(hosted, "ana"))).containsExactlyInAnyOrderElementsOf(BENS);
  }

  @Test
  void whatTheGameCannotTakeIsRefusedAtTheDoor() {
    assertThat(
            List.of(
                open("chess", 2).withOptions(Map.of("fenn", "x")),
                open("chess", 2).withOptions(Map.of("fen", "x")),
                open("chess", 2).withOptions(Map.of("fen", "x".repeat(20_000))),
                open("pairs", 4).withOptions(Map.of("seats", "4")),
                open("duel", 2).withOptions(Map.of("other-deck", list(BENS)))))
        .allSatisfy(open -> assertThat(server.refusal(open)).isEqualTo("lobby.bad-game"));
    assertThat(
            List.of(
                open("chess", 2).withDeck(list(ANAS)),
                open("duel", 2).withDeck(list(ANAS.subList(1, ANAS.size()))),
                open("duel", 2).withDeck(list(ANAS) + "\n".repeat(20_000))))
        .allSatisfy(open -> assertThat(server.refusal(open)).isEqualTo("lobby.bad-deck"));
  }
}
