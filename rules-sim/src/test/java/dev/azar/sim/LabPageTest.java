package dev.azar.sim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabPageTest {
  private static final String PAGE_AS_A_CLASS =
      """
      import dev.azar.data.pack.*;
      import dev.azar.sim.*;
      import dev.azar.sim.study.*;
      import java.nio.file.*;
      import java.util.*;
      import java.util.function.*;

      public class LabPage {
        public static void run(Path gateFile, List<String> printed) {
          Consumer<Object> print = value -> printed.add(value.toString());
          SNIPPETS
        }
      }
      """;

  @Test
  void theJavaSnippetsPrintWhatTheirCommentsSay(@TempDir Path folder) throws Exception {
    String page =
        Files.readString(Path.of(System.getProperty("azar.root"), "docs/reference/lab.md"));
    String snippets =
        matches("(?s)```java\n(.*?)```", page.substring(page.indexOf("## From Java"))).stream()
            .collect(joining());
    Path source =
        Files.writeString(
            folder.resolve("LabPage.java"),
            PAGE_AS_A_CLASS.replace(
                "SNIPPETS",
                snippets
                    .replace("System.out.println", "print.accept")
                    .replace("Path.of(\"balance.yaml\")", "gateFile")));
    // The default duel is won 56.5% of the time.
    Path gate =
        Files.writeString(
            folder.resolve("balance.yaml"),
            "checks: [{scenario: purgatory, trials: 2000, expect: {win: 45%..65%}}]");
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

    List<String> printed = new ArrayList<>();
    try (var loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      loader
          .loadClass("LabPage")
          .getMethod("run", Path.class, List.class)
          .invoke(null, gate, printed);
    }

    assertThat(printed).hasSizeGreaterThan(3).isEqualTo(matches("println.*; // (.*)", snippets));
  }

  private static List<String> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(found -> found.group(1)).toList();
  }
}
