package dev.azar.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingTest {
  private static final String GUIDE_AS_A_CLASS =
      """
      import dev.azar.data.*;
      import dev.azar.kernel.*;
      import java.security.SecureRandom;
      import java.util.*;
      import java.util.concurrent.atomic.*;
      import java.util.function.*;

      public class Guide {
        public static List<Object> run() {
          SNIPPETS
          return List.of(
              first, second, resumed.nextStep(), verified.nextStep(), goesOn.nextStep(), whole);
        }
      }
      """;

  @Test
  void theGuidesSnippetsCompileAndDoWhatTheySay(@TempDir Path folder) throws Exception {
    String snippets =
        Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
            .matcher(
                Files.readString(
                    Path.of(System.getProperty("azar.root"), "docs/guides/embedding.md")))
            .results()
            .map(block -> block.group(1))
            .collect(joining());
    Path source =
        Files.writeString(
            folder.resolve("Guide.java"), GUIDE_AS_A_CLASS.replace("SNIPPETS", snippets));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int exit =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                errors,
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                source.toString());
    assertThat(exit).as(errors.toString(UTF_8)).isZero();

    try (var loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      assertThat(loader.loadClass("Guide").getMethod("run").invoke(null))
          .isEqualTo(List.of("ok", "match.stale", 2, 2, 2, true));
    }
  }

  @Test
  void verifyingAnAlteredReplayNamesTheStep() {
    LoadedGame chess = LoadedGame.of("chess");
    Match match = chess.start(Map.of(), Rng.of(1));
    match = match.play(1, Seat.FIRST, "e2e4").orThrow().state();
    match = match.play(2, Seat.SECOND, "e7e5").orThrow().state();
    String altered = chess.record(match).text().replace("e7e5", "e7e6");

    assertThat(chess.record(match).verify().fingerprint()).isEqualTo(match.fingerprint());
    assertThatThrownBy(() -> ReplayFile.read(InputFile.ofText("altered", altered)).verify())
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("the replay differs at step 2: \"e7e6\"");
  }
}
