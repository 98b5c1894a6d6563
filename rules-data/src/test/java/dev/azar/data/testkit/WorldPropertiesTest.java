package dev.azar.data.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.data.InputFile;
import dev.azar.data.WorldReplayFile;
import dev.azar.kernel.Law;
import dev.azar.kernel.Rng;
import dev.azar.kernel.WorldReplay;
import dev.azar.kernel.WorldViolation;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldPropertiesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void aFaultFailsItsOwnLawAndShrinksToAReplayThatFindsItAgain(long seed) {
    WorldProperties kit =
        new WorldProperties(new Shop(true).loaded()) {
          @Override
          protected Path failures() {
            return folder;
          }
        };

    kit.extraTicksChangeNothing(Rng.of(seed));
    assertThatThrownBy(() -> kit.aBadCommandIsRefusedAndNeverThrows(Rng.of(seed)))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("shop breaks the law", "no bread", "azar check --replay");
    WorldReplay kept =
        WorldReplayFile.read(InputFile.of(folder.resolve("shop-refusal.json"))).replay();
    assertThat(kept.steps())
        .extracting(WorldReplay.Entry::command)
        .containsExactly("\"buy\"", "\"buy\"", "\"buy\"");
    assertThat(new Shop(true).loaded().checkLaws(kept).map(WorldViolation::law))
        .contains(Law.REFUSAL);
    assertThat(new Shop(false).loaded().checkLaws(kept)).isEmpty();
  }
}
