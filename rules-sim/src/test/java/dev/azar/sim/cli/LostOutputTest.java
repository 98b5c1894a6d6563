package dev.azar.sim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.sim.Cli;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LostOutputTest {
  @TempDir Path folder;

  private final StringWriter err = new StringWriter();

  @Test
  void aClosedPipeIsNoFaultAndTheReplaysAreStillKept() {
    assertThat(run("Broken pipe", "", "sim", "purgatory", "-n", 1, "--keep", folder)).isZero();
    assertThat(folder).isNotEmptyDirectory();
    assertThat(err.toString()).doesNotContain("pipe");
  }

  @Test
  void aClosedPipeDoesNotHideAFailedVerification() throws IOException {
    Path save = folder.resolve("game.json");
    Cli.typing("e4\n", "play", "chess", "--save", save).ok();
    Files.writeString(save, Files.readString(save).replace("e2e4", "e2e3"));

    assertThat(run("Broken pipe", "", "verify", save)).isEqualTo(1);
  }

  @Test
  void aGameThatNobodyWatchesStopsWithItsSaveWhole() {
    Path save = folder.resolve("game.json");

    assertThat(run("Broken pipe", "e4\n", "play", "chess", "--save", save)).isZero();
    assertThat(Cli.run("verify", save).ok()).contains("ok, 0 steps");
  }

  @Test
  void aFullDiskIsSaidPlainly() {
    assertThat(run("No space left on device", "", "list")).isEqualTo(2);
    assertThat(err).hasToString("standard output: cannot write it: no space left on device.\n");
  }

  @Test
  void aReportThatCannotBeWrittenCostsNeitherTheResultNorTheReplays() throws IOException {
    Path report = Files.createFile(folder.resolve("a-file")).resolve("report.html");
    Path kept = folder.resolve("kept");

    Cli run = Cli.run("sim", "purgatory", "-n", 10, "--report", report, "--keep", kept);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).contains("The player takes Death");
    assertThat(run.err()).contains(report + ": cannot write it");
    assertThat(kept).isNotEmptyDirectory();
  }

  private int run(String failure, String input, Object... args) {
    Writer failing =
        new java.io.FilterWriter(Writer.nullWriter()) {
          @Override
          public void flush() throws IOException {
            throw new IOException(failure);
          }
        };
    return Main.run(
        new Terminal(new StringReader(input), failing, err),
        Arrays.stream(args).map(Object::toString).toList());
  }
}
