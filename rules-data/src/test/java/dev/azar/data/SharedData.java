package dev.azar.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;

/** Other people's data, beside the project. Tests that use it carry the tag "external". */
public final class SharedData {
  private SharedData() {}

  public static Path path(String path) {
    Path file = Path.of(System.getProperty("azar.shared"), "data", path);
    assertThat(file).exists();
    return file;
  }
}
