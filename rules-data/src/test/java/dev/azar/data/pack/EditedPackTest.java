package dev.azar.data.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.purgatory.PurgatoryPackType;
import dev.azar.purgatory.CollapseStage;
import dev.azar.purgatory.PurgatoryPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditedPackTest {
  private static final PurgatoryPackType TYPE = new PurgatoryPackType();

  @Test
  void aCopyOfAFolderHasTheChangesAndKeepsTheRest(@TempDir Path folder) throws IOException {
    Path old = Files.createDirectories(folder.resolve("old"));
    Files.writeString(
        old.resolve("pack.yaml"),
        """
        format: 1
        game: purgatory
        name: mine
        extends: default
        death:
          steps: 1
        # This is the heart of it.
          waryPercent: 40

        # A queen is dear.
        worth: {queen: 20}
        """);
    Files.writeString(old.resolve("collapse.csv"), "fromTurn;squares\n2;1\n6;3\n");
    Files.writeString(old.resolve("notes.md"), "Notes.");
    Path copy = folder.resolve("copy");

    EditedPack.of(
            TYPE,
            PackChoice.of(old.toString()).set("death.steps=3").set("collapse[1].squares=5"),
            "copy")
        .export(copy);

    PurgatoryPack pack = Packs.load(TYPE, PackChoice.of(copy.toString())).content();
    assertThat(pack.death().steps()).isEqualTo(3);
    assertThat(pack.death().waryPercent()).isEqualTo(40);
    assertThat(pack.collapse()).containsExactly(new CollapseStage(2, 1), new CollapseStage(6, 5));
    assertThat(copy.resolve("pack.yaml"))
        .content()
        .contains("# A queen is dear.\nworth: {queen: 20}");
    assertThat(copy.resolve("notes.md")).hasContent("Notes.");
    assertThat(old.resolve("collapse.csv")).content().contains("6;3");
  }
}
