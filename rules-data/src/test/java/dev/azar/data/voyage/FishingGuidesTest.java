package dev.azar.data.voyage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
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

/**
 * Compiles the Java of the fishing game's pages, each as one method, with what it takes as given.
 */
class FishingGuidesTest {
  private static final String GUIDES =
      """
      import dev.azar.cue.*;
      import dev.azar.data.*;
      import dev.azar.data.fishing.*;
      import dev.azar.data.pack.Packs;
      import dev.azar.data.profile.*;
      import dev.azar.data.season.*;
      import dev.azar.data.voyage.*;
      import dev.azar.dialogue.*;
      import dev.azar.fishing.*;
      import dev.azar.kernel.*;
      import dev.azar.profile.*;
      import dev.azar.quest.*;
      import dev.azar.script.Choice;
      import dev.azar.season.*;
      import dev.azar.voyage.*;
      import java.util.*;

      public class Guides {
        static long now = java.time.Instant.parse("2026-01-02T00:00:00Z").toEpochMilli();
        static long later = java.time.Instant.parse("2026-03-01T00:00:00Z").toEpochMilli();

        static class Database {
          Map<Board, Score> best = new TreeMap<>();
          List<String> gifts = new ArrayList<>();
          String result;

          void keepBest(long season, Board board, Score score) {
            best.merge(board, score, Score::best);
          }
          List<Score> rows(long season, Board board) {
            return Optional.ofNullable(best.get(board)).stream().toList();
          }
          void sendGift(String player, String id, int coins) { gifts.add(id + " " + coins); }
          void putResult(long season, String text) { result = text; }
        }

        public static List<Object> fishing() {
          @fishing@
          return List.of(angler.bait().count(1), angler.coins(), odds.luck(),
              cast.events().get(0) instanceof Catch.Fish,
              Json.read(save, Angler.class).equals(angler));
        }

        public static List<Object> quests() {
          @quests@
          return List.of(journal.get(0).quest(), journal.get(0).goals().get(0).done());
        }

        public static List<Object> dialogue() {
          @dialogue@
          return List.of(offered.stream().map(Choice::id).toList(),
              ((Step.Refused<?, ?>) resent).code());
        }

        public static List<Object> cues() {
          @cues@
          return List.of(director.speaking(barks, Activity.IDLE, 600).isPresent(),
              line.isPresent(), sparks.size());
        }

        public static List<Object> seasons() throws Exception {
          Database database = new Database();
          @seasons@
          return List.of(top.get(0).player(), database.gifts.get(0),
              SeasonFile.read(InputFile.ofText("result", database.result)).prizes().size());
        }

        public static List<Object> profiles() {
          record Earlier(long coins) {}
          String row = ProfileFile.of(Earlier.class).text(Profile.of("ana", new Earlier(3)));
          @profiles@
          return List.of(client.data(Player.class).get().coins(),
              Json.write(written.events().get(0)),
              file.read(InputFile.ofText("row", row)).data().coins(), mailbox.gifts().size());
        }
      }
      """;

  @Test
  void theSnippetsCompileAndDoWhatTheySay(@TempDir Path folder) throws Exception {
    Map<String, List<Object>> expected =
        ImmutableMap.of(
            "fishing", List.of(9L, 0L, 120, true, true),
            "quests", List.of("feed-the-cat", 1),
            "dialogue", List.of(List.of("bread", "scraps", "leave"), "dialogue.stale"),
            "cues", List.of(true, false, 24),
            "seasons", List.of("ana", "season-1/most-fish/ana 10000", 3),
            "profiles", List.of(12L, blocks("profiles", "json").strip(), 10_012L, 0));
    String source = GUIDES;
    for (String page : expected.keySet()) {
      source = source.replace("@" + page + "@", blocks(page, "java"));
    }
    compile(Files.writeString(folder.resolve("Guides.java"), source));

    try (var loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      for (var page : expected.entrySet()) {
        assertThat(loader.loadClass("Guides").getMethod(page.getKey()).invoke(null))
            .as(page.getKey())
            .isEqualTo(page.getValue());
      }
    }
  }

  private static String blocks(String page, String language) throws IOException {
    return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
        .matcher(
            Files.readString(Path.of(System.getProperty("azar.root"), "docs/games", page + ".md")))
        .results()
        .map(block -> block.group(1))
        .collect(joining());
  }

  private static void compile(Path source) {
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String classPath = System.getProperty("java.class.path");
    int exit =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, "-proc:none", "-cp", classPath, source.toString());
    assertThat(exit).as(errors.toString(UTF_8)).isZero();
  }
}
