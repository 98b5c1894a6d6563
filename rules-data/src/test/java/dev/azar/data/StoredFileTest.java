package dev.azar.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Law;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcollections.PSortedMap;
import org.pcollections.PVector;
import org.pcollections.TreePMap;
import org.pcollections.TreePVector;

class StoredFileTest {
  sealed interface Pet {
    record SeaSnake(Optional<String> name) implements Pet {
      public boolean isWet() {
        return true;
      }
    }
  }

  record Save(Rng rng, PSortedMap<Seat, Pet> pets, PVector<Law> laws) {}

  private static final Save SAVE =
      new Save(
          Rng.of(Long.MAX_VALUE),
          TreePMap.singleton(Seat.SECOND, new Pet.SeaSnake(Optional.empty())),
          TreePVector.singleton(Law.SAVING));
  private static final StoredFile<Save> FIRST = StoredFile.of("toy", Save.class);

  @TempDir Path folder;

  @Test
  void theStoredFormIsDerivedFromTheRecords() {
    String stored =
        "{\"rng\":\"9223372036854775807\",\"pets\":{\"1\":{\"@type\":\"sea-snake\"}},\"laws\":[\"saving\"]}";

    assertThat(Json.write(SAVE)).isEqualTo(stored);
    assertThat(Json.read(stored, Save.class)).isEqualTo(SAVE);
  }

  @Test
  void anOlderFormatOpensThroughItsMigrationsAndANewerOneIsRefused() {
    StoredFile<Save> second =
        new StoredFile<>("toy", Save.class, ImmutableList.of(old -> old.put("rng", "7")));

    assertThat(second.read(InputFile.ofText("old.json", FIRST.write(SAVE))).rng())
        .isEqualTo(Rng.of(7));
    assertThat(second.read(InputFile.ofText("new.json", second.write(SAVE)))).isEqualTo(SAVE);
    assertThatThrownBy(() -> FIRST.read(InputFile.ofText("new.json", second.write(SAVE))))
        .hasMessageContaining("new.json: it is a toy of format 2");
  }

  @Test
  void aFileThatWasPastedFromAChatOpens() {
    String pasted = "```json\r\n// from the bug report\r\n" + FIRST.write(SAVE) + "```\r\n";

    assertThat(FIRST.read(InputFile.ofText("pasted.json", pasted))).isEqualTo(SAVE);
  }

  @Test
  void aFaultInOneLineOfJsonIsPlacedByItsPathAlone() {
    assertThatThrownBy(() -> Json.read("{\"laws\": [7]}", Save.class))
        .hasMessageStartingWith("laws[0]: ");
    assertThatThrownBy(() -> Json.read("{\n\"laws\": [7]}", Save.class))
        .hasMessageStartingWith("line 2: laws[0]: ");
  }

  @Test
  void aFilePastTheLimitsIsNeitherReadNorWritten() {
    Save huge =
        new Save(
            SAVE.rng(),
            TreePMap.singleton(
                Seat.FIRST, new Pet.SeaSnake(Optional.of("s".repeat(Limits.FILE_BYTES)))),
            SAVE.laws());

    assertThatThrownBy(() -> FIRST.read(InputFile.ofText("deep.json", "[".repeat(65))))
        .hasMessageContaining("limit of 64 levels");
    assertThatThrownBy(
            () ->
                FIRST.read(
                    InputFile.ofText("wide.json", "[" + "0,".repeat(Limits.STORED_TOKENS) + "0]")))
        .hasMessageContaining("larger than the limits");
    assertThatThrownBy(() -> FIRST.write(huge)).hasMessageContaining("is not written");
  }

  @Test
  void aFailedWriteLeavesNothingBehindAndALinkStaysALink() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);

    SafeFiles.write(link, "new");

    assertThatThrownBy(() -> SafeFiles.write(file.resolve("inside"), "lost"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("cannot write it");
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("file", "link");
  }
}
