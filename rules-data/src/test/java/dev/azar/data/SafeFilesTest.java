package dev.azar.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class SafeFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-rw-rw-", "rwxr-x---", "r--r-----"})
  void aRewriteKeepsTheMode(String mode) throws IOException {
    Path file = Files.writeString(folder.resolve("save.json"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));

    SafeFiles.write(file, "new");

    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file))).isEqualTo(mode);
  }

  @Test
  void aNewFileHasTheModeThatAnyOtherGets() throws IOException {
    Path other = Files.writeString(folder.resolve("other"), "");

    SafeFiles.write(folder.resolve("new"), "new");

    assertThat(Files.getPosixFilePermissions(folder.resolve("new")))
        .isEqualTo(Files.getPosixFilePermissions(other));
  }
}
