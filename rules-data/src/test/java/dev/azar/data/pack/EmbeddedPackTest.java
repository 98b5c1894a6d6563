package dev.azar.data.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.ChessGame;
import dev.azar.chess.ChessSetup;
import dev.azar.chess.Position;
import dev.azar.data.GamePlugin;
import dev.azar.data.LoadedGame;
import dev.azar.data.NoOptions;
import dev.azar.kernel.Game;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The test pack's goal is 10 in version 1 and 20 in version 2; only version 1 lists its steps. */
class EmbeddedPackTest {
  public record Race(int goal, ImmutableList<Integer> steps) {}

  private static final PackType<Race> TYPE = PackType.of("versioned", Race.class);
  private static final Race FIRST = new Race(10, ImmutableList.of(1, 2));
  private static final Race SECOND = new Race(20, ImmutableList.of(1, 2));

  @TempDir Path folder;

  @Test
  void aBareNameIsTheNewestVersionWhichKeepsTheFilesThatItLeavesOut() {
    assertThat(Packs.standard(TYPE)).isEqualTo(SECOND);
    assertThat(load("default").content()).isEqualTo(SECOND);
    assertThat(load("default@1").content()).isEqualTo(FIRST);
  }

  @Test
  void aBareExtendsIsVersion1AndAPackCanNameALaterOne() throws IOException {
    assertThat(extending("default")).isEqualTo(FIRST);
    assertThat(extending("default@2")).isEqualTo(SECOND);
  }

  @Test
  void aVersionThatDoesNotExistIsRefusedWithThoseThatDo() {
    assertThatThrownBy(() -> load("default@3")).hasMessageContaining("default@1, default@2");
    assertThatThrownBy(() -> extending("default@0"))
        .hasMessageContainingAll("pack.yaml:1", "default@1, default@2");
  }

  @Test
  void anExportIsTheWholeOfTheNewestVersion() {
    PackFiles.find(TYPE, Optional.empty()).export(folder);

    assertThat(load(folder.toString())).isEqualTo(load("default@2"));
  }

  @Test
  void anOldVersionIsFoundByItsHash() {
    PackRef old = Packs.load(TYPE, PackChoice.of("default@1").set("steps=[3]")).ref();

    assertThat(Packs.find(TYPE, old, Optional.empty()).content())
        .isEqualTo(new Race(10, ImmutableList.of(3)));
  }

  @Test
  void aSavedMatchGoesOnAndIsRecordedUnderItsOwnVersion() {
    LoadedGame old = LoadedGame.of(new Plugin(), PackChoice.of("default@1"));
    LoadedGame newest = LoadedGame.of(new Plugin(), PackChoice.DEFAULT);
    LoadedGame changed = LoadedGame.of(new Plugin(), PackChoice.DEFAULT.set("steps=[3]"));

    Match resumed = newest.resume(old.start(Map.of(), Rng.of(1)).save());

    assertThat(newest.record(resumed).pack()).isEqualTo(old.pack()).isNotEqualTo(newest.pack());
    assertThatThrownBy(() -> changed.resume(resumed.save())).hasMessageContaining("another pack");
  }

  private static Pack<Race> load(String source) {
    return Packs.load(TYPE, PackChoice.of(source));
  }

  private Race extending(String base) throws IOException {
    Files.writeString(
        folder.resolve("pack.yaml"),
        "{format: 1, game: versioned, name: mine, extends: " + base + "}");
    return load(folder.toString()).content();
  }

  private static final class Plugin implements GamePlugin<Race, NoOptions, ChessSetup> {
    @Override
    public String name() {
      return "chess";
    }

    @Override
    public String summary() {
      return "Chess, under a pack that it does not read.";
    }

    @Override
    public PackType<Race> packType() {
      return TYPE;
    }

    @Override
    public Class<NoOptions> options() {
      return NoOptions.class;
    }

    @Override
    public ChessSetup setup(Race pack, NoOptions options, Rng rng) {
      return new ChessSetup(Position.START);
    }

    @Override
    public Game<ChessSetup, ?, ?, ?, ?> game(Race pack) {
      return new ChessGame();
    }
  }
}
