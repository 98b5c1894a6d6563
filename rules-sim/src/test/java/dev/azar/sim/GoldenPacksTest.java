package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.Registry;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.PackRef;
import dev.azar.data.pack.PackType;
import dev.azar.data.pack.Packs;
import dev.azar.data.pack.internal.EmbeddedPack;
import dev.azar.data.purgatory.PurgatoryPackType;
import dev.azar.purgatory.CollapseStage;
import dev.azar.purgatory.PurgatoryPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Packs of a release. Replays name them by hash, so neither their meaning nor that may change. */
class GoldenPacksTest {
  private static final Path GOLDEN =
      Path.of(System.getProperty("azar.root"), "rules-sim/src/test/resources/golden");
  private static final Path PACK = GOLDEN.resolve("pack-1");

  @Test
  void aPackOfFormat1StillMeansTheSame() {
    PurgatoryPack pack =
        Packs.load(new PurgatoryPackType(), PackChoice.of(PACK.toString())).content();

    assertThat(pack.collapse()).containsExactly(new CollapseStage(2, 1), new CollapseStage(4, 3));
    assertThat(pack.death().steps()).as("authored, over generated").isEqualTo(1);
    assertThat(pack.death().waryPercent()).as("generated, over the default").isEqualTo(90);
    assertThat(pack.dice().sides()).as("the default's").isEqualTo(6);
  }

  @Test
  void aReplayUnderItAndAnOverrideStillVerifies() {
    assertThat(Cli.run("verify", GOLDEN.resolve("under-pack-1.json"), "--pack", PACK).ok())
        .contains("ok, 7 steps");
  }

  /** Release 0.1.0 wrote the file, after 100 trials under version 1 of the lobby's pack. */
  @Test
  void aCheckpointGoesOnUnderTheVersionThatItBeganWith(@TempDir Path folder) throws IOException {
    Path old = Files.copy(GOLDEN.resolve("checkpoint-1-lobby.json"), folder.resolve("old.json"));
    Path fresh = folder.resolve("fresh.json");
    lobby("100", "--checkpoint", fresh);

    assertThat(lobby("150", "--checkpoint", old)).isEqualTo(lobby("150", "--pack", "default@1"));
    assertThat(lobby("150", "--checkpoint", fresh)).isEqualTo(lobby("150", "--pack", "default"));
  }

  @Test
  void aPackThatAComparisonChangesToKeepsItsVersionToo(@TempDir Path folder) {
    Path old = folder.resolve("old.json");
    Path fresh = folder.resolve("fresh.json");
    changeTo("default@1", old);
    changeTo("default", fresh);

    assertThat(changeTo("default", old)).contains("pack=default@1");
    assertThat(changeTo("default", fresh)).contains("pack=default").doesNotContain("pack=default@");
  }

  /** Release 0.1.0 wrote the file, after 20 trials of each run. */
  @Test
  void aPackThatASweepListsKeepsItsVersionToo(@TempDir Path folder) throws IOException {
    Path old = Files.copy(GOLDEN.resolve("checkpoint-1-sweep.json"), folder.resolve("old.json"));
    Path page = folder.resolve("page.html");

    assertThat(sweep("default", "--checkpoint", old, "--report", page))
        .isEqualTo(sweep("default@1").replace("default@1", "default"));
    assertThat(Files.readString(page)).contains("--vary pack=default@1 --vary seats=2,3");
  }

  @Test
  void aSweepFindsTheVersionOfAPackThatIsNotItsFirst(@TempDir Path folder) {
    Path file = folder.resolve("fresh.json");
    String unbroken = sweep("default@1,default", "--checkpoint", file);

    assertThat(sweep("default@1,default", "--checkpoint", file)).isEqualTo(unbroken);
  }

  private static String sweep(String packs, Object... more) {
    String words = "sweep lobby -n 30 --format json --vary pack=" + packs + " --vary seats=2,3";
    return Cli.run(Stream.concat(Stream.of(words.split(" ")), Stream.of(more)).toArray()).ok();
  }

  private static String changeTo(String pack, Path checkpoint) {
    return Cli.run(
            "compare",
            "lobby",
            "-n",
            20,
            "--pack",
            "default@1",
            "--change",
            "pack=" + pack,
            "--checkpoint",
            checkpoint)
        .ok();
  }

  private static String lobby(String trials, String option, Object value) {
    return Cli.run("sim", "lobby", "--format", "json", "-n", trials, option, value).ok();
  }

  /** To change an embedded pack, add a new version and a line here; never edit a line. */
  @Test
  void theEmbeddedPacksAreThoseThatWereReleased() throws IOException {
    List<String> released = Files.readAllLines(GOLDEN.resolve("embedded-packs.csv"));

    assertThat(
            Registry.packTypes().stream()
                .filter(type -> !type.equals(NoPack.TYPE))
                .flatMap(GoldenPacksTest::lines))
        .containsExactlyInAnyOrderElementsOf(released.subList(1, released.size()));
  }

  private static Stream<String> lines(PackType<?> type) {
    return EmbeddedPack.all(type).stream()
        .map(
            pack -> {
              PackRef ref = Packs.load(type, pack.choice()).ref();
              assertThat(ref.name() + "@" + ref.version()).isEqualTo(pack.toString());
              String name = pack.version() == 1 ? pack.name() : pack.toString();
              return String.join(",", type.name(), name, ref.hash());
            });
  }
}
