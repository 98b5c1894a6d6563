package dev.azar.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.duel.DuelSetup;
import dev.azar.duel.Opponent;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StartInMemoryTest {
  private static final LoadedGame DUEL = LoadedGame.of("duel");
  private static final String DECK = "1 2 3 4 5 6 7 8 9 10 11 12 13\n".repeat(3) + "14\n";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"duel,deck", "duel,other-deck", "story,load"})
  void aPathIsNotOpened(String game, String option) throws IOException {
    Path file = Files.writeString(folder.resolve("private.txt"), "hunter2");
    Map<String, String> options = Map.of(option, file.toString());
    LoadedGame loaded = LoadedGame.of(game);

    assertThatThrownBy(() -> loaded.start(options, Rng.of(1))).hasMessageContaining("hunter2");
    assertThatThrownBy(() -> loaded.startInMemory(options, Rng.of(1)))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(option)
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void eachSeatGetsTheDeckThatItsTextLists() {
    Match match =
        DUEL.startInMemory(Map.of("deck", DECK, "other-deck", DECK.replace("14", "15")), Rng.of(1));

    DuelSetup setup = Json.read(match.toReplay().setup(), DuelSetup.class);
    assertThat(setup.deck()).hasSize(40).contains(14).doesNotContain(15);
    assertThat(((Opponent.Person) setup.opponent()).deck()).contains(15).doesNotContain(14);
  }

  @Test
  void theMatchIsTheOneThatTheSameFileGives() throws IOException {
    Path file = Files.writeString(folder.resolve("deck.txt"), DECK);

    assertThat(DUEL.startInMemory(Map.of("deck", DECK), Rng.of(1)).save())
        .isEqualTo(DUEL.start(Map.of("deck", file.toString()), Rng.of(1)).save());
  }

  @Test
  void aFaultNamesTheOptionAndTheLine() {
    assertThatThrownBy(
            () -> DUEL.startInMemory(Map.of("deck", DECK.replace("14", "Nobody")), Rng.of(1)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("deck:4");
  }
}
