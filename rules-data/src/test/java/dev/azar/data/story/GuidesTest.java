package dev.azar.data.story;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import dev.azar.data.InputFile;
import dev.azar.data.pack.Documents;
import dev.azar.data.text.Language;
import dev.azar.kernel.Audience;
import dev.azar.kernel.Seat;
import dev.azar.script.Scene;
import dev.azar.story.StorySetup;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the snippets of the duel's, the story's, the scripts' and the referee's pages. */
class GuidesTest {
  private static final String GUIDES_AS_A_CLASS =
      """
      import dev.azar.data.*;
      import dev.azar.data.duel.*;
      import dev.azar.data.pack.*;
      import dev.azar.data.story.*;
      import dev.azar.duel.*;
      import dev.azar.kernel.*;
      import dev.azar.script.*;
      import dev.azar.story.*;
      import java.util.*;

      public class Guides {
        public static List<Object> duel(Object unused) {
          games/duel.md
          return List.of(duel.turn(), duel.first().held(), victory.isPresent());
        }

        public static List<Object> story(Object unused) {
          games/story.md
          return List.of(((Screen.Place) screen).lines().get(0));
        }

        public static List<Object> scripts(Object given) {
          List<Scene> scenes = (List<Scene>) given;
          games/scripts.md
          Position<Integer> paid = interpreter.choose(step.orThrow().state(), "pay").orThrow().state();
          return List.of(
              offered.stream().map(Choice::id).toList(),
              step.orThrow().state().world(),
              paid.world(),
              paid.hasEnded());
        }

        public static List<Object> referee(Object unused) {
          byte[] secret = new byte[32];
          UUID account = new UUID(0, 1);
          long now = 0;
          List<Integer> deck =
              new Decks(Packs.standard(new DuelPackType()).catalog()).starter(Rng.of(1));
          Set<String> settled = new HashSet<>();
          List<DuelRecord> records = new ArrayList<>();
          guides/referee.md
          return List.of(
              paid,
              referee.judge(sent, now, settled::contains).kind().name(),
              first.standings().get(0).name(),
              first.standings().get(0).rivalsBeaten());
        }

        public static List<Object> online(Object unused) {
          byte[] secret = new byte[32];
          long now = 0;
          guides/online-story.md
          return List.of(((Screen.Duelling) story.view().screen()).encounter().rival());
        }

        static List<String> paid = new ArrayList<>();

        static void pay(UUID account, Reward reward) {
          paid.add(account.toString());
        }
      }
      """;

  @TempDir static Path folder;

  record Written(String start, ImmutableList<Scene> scenes) {}

  @BeforeAll
  static void compile() throws IOException {
    String source = GUIDES_AS_A_CLASS;
    for (String page :
        List.of(
            "games/duel.md",
            "games/story.md",
            "games/scripts.md",
            "guides/referee.md",
            "guides/online-story.md")) {
      source = source.replace(page, blocks(page, "java"));
    }
    Path file = Files.writeString(folder.resolve("Guides.java"), source);
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String classPath = System.getProperty("java.class.path");

    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:none", "-cp", classPath, file.toString()))
        .as(errors.toString(UTF_8))
        .isZero();
  }

  @Test
  void theDuelsSnippetPlaysATurnOfEachSide() throws Exception {
    assertThat(run("duel", "")).isEqualTo(List.of(3, 5, false));
  }

  @Test
  void theStorysSnippetLeavesForTheCity() throws Exception {
    assertThat(run("story", ""))
        .isEqualTo(
            List.of(
                "The city smells of bread and river mud. Everyone is politely not recognising you."));
  }

  @Test
  void theStorysPageShowsTheShopAsItIsDrawn() throws IOException {
    Audience reader = new Audience(Language.of("en"), Optional.of(Seat.FIRST), ImmutableList.of());
    String shop =
        Walker.GAME
            .presenter(new StorySetup.NewGame("Ana"), reader)
            .draw(Walker.newGame().go("leave", "shop").view());

    assertThat(blocks("games/story.md", "text")).contains(shop);
  }

  @Test
  void theFerrymanCarriesWhoeverHasBeggedTheFare() throws Exception {
    Written written =
        Documents.read(
            InputFile.ofText("ferryman.yaml", blocks("games/scripts.md", "yaml")), Written.class);

    assertThat(run("scripts", written.scenes()))
        .isEqualTo(List.of(List.of("beg", "leave"), 5, 0, true));
  }

  @Test
  void theOnlineSnippetOpensTheFirstRivalsDuel() throws Exception {
    assertThat(run("online", "")).isEqualTo(List.of(1));
  }

  @Test
  void theRefereesSnippetsPayAWinOnceAndRankIt() throws Exception {
    assertThat(run("referee", ""))
        .isEqualTo(
            List.of(List.of("00000000-0000-0000-0000-000000000001"), "ALREADY_SETTLED", "Ana", 1));
  }

  private static Object run(String method, Object given) throws Exception {
    try (var loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, GuidesTest.class.getClassLoader())) {
      return loader.loadClass("Guides").getMethod(method, Object.class).invoke(null, given);
    }
  }

  private static String blocks(String page, String language) throws IOException {
    return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
        .matcher(Files.readString(Path.of(System.getProperty("azar.root"), "docs", page)))
        .results()
        .map(block -> block.group(1))
        .collect(joining());
  }
}
