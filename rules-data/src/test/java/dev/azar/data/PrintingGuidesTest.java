package dev.azar.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the guides in which a block of Java is followed by the text that it prints. */
class PrintingGuidesTest {
  private static final Path DOCS = Path.of(System.getProperty("azar.root"), "docs");
  private static final Pattern EXAMPLE =
      Pattern.compile("```java\n([^`]*)```\n\n```text\n([^`]*)```");
  private static final String GUIDE_AS_A_CLASS =
      """
      import dev.azar.data.*;
      import dev.azar.duel.DuelView;
      import dev.azar.kernel.*;
      import dev.azar.loot.*;
      import dev.azar.data.loot.*;
      import dev.azar.data.pack.Packs;
      import java.util.*;

      public class Guide {
        public static void run(java.io.PrintStream out) {
          SNIPPETS
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void theGuideToChancePrintsWhatItShows() throws Exception {
    assertPrintsWhatItShows("guides/chance.md");
  }

  @Test
  void theGuideToLootPrintsWhatItShows() throws Exception {
    assertPrintsWhatItShows("guides/loot.md");
  }

  @Test
  void theGuideToSecretsPrintsWhatItShows() throws Exception {
    assertPrintsWhatItShows("guides/secrets.md");
  }

  @Test
  void theGuideToSecretsQuotesSalvageAsItIs() throws IOException {
    String page = Files.readString(DOCS.resolve("guides/secrets.md"));
    int start = page.indexOf("public View view");
    List<String> quoted = page.substring(start, page.indexOf("```", start)).lines().toList();

    assertThat(DOCS.resolve("examples/own-game/src/main/java/com/example/salvage/Salvage.java"))
        .content(UTF_8)
        .contains(quoted);
  }

  private void assertPrintsWhatItShows(String page) throws Exception {
    List<MatchResult> examples =
        EXAMPLE.matcher(Files.readString(DOCS.resolve(page))).results().toList();
    compile(joined(examples, 1).replace("System.out", "out"));
    ByteArrayOutputStream printed = new ByteArrayOutputStream();

    try (var loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      loader
          .loadClass("Guide")
          .getMethod("run", PrintStream.class)
          .invoke(null, new PrintStream(printed, true, UTF_8));
    }

    assertThat(printed.toString(UTF_8))
        .isNotEmpty()
        .isEqualToNormalizingNewlines(joined(examples, 2));
  }

  private void compile(String snippets) throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("Guide.java"), GUIDE_AS_A_CLASS.replace("SNIPPETS", snippets));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String classPath = System.getProperty("java.class.path");

    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:none", "-cp", classPath, source.toString()))
        .as(() -> errors.toString(UTF_8))
        .isZero();
  }

  private static String joined(List<MatchResult> examples, int group) {
    return examples.stream().map(example -> example.group(group)).collect(joining());
  }
}
