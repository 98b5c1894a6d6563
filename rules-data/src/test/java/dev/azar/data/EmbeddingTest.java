package dev.azar.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SavedMatch;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EmbeddingTest {
  private static final int THREADS = 64;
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
                Files.readString(Path.of(System.getProperty("azar.root"), "docs/embedding.md")))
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
    String altered = chess.record(match).toJson().replace("e7e5", "e7e6");

    assertThat(chess.record(match).verify().fingerprint()).isEqualTo(match.fingerprint());
    assertThatThrownBy(() -> ReplayFile.read(InputFile.ofText("altered", altered)).verify())
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("the replay differs at step 2: \"e7e6\"");
  }

  static List<String> games() {
    return Registry.games().stream().map(Plugin::name).toList();
  }

  /** The shared game is new, so that whatever it builds on first use is built in the race. */
  @ParameterizedTest
  @MethodSource("games")
  void oneGameSharedBySixtyFourThreadsGivesTheSingleThreadedResults(String name) throws Exception {
    LoadedGame alone = LoadedGame.of(name);
    LoadedGame shared = LoadedGame.of(name);
    CyclicBarrier together = new CyclicBarrier(THREADS);
    List<Callable<SavedMatch>> calls = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      Rng seed = Rng.of(i);
      calls.add(
          () -> {
            together.await();
            return opening(shared, seed);
          });
    }

    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    try {
      List<Future<SavedMatch>> results = pool.invokeAll(calls, 2, TimeUnit.MINUTES);
      for (int i = 0; i < THREADS; i++) {
        assertThat(results.get(i).get()).isEqualTo(opening(alone, Rng.of(i)));
      }
    } finally {
      pool.shutdownNow();
    }
  }

  private static SavedMatch opening(LoadedGame game, Rng seed) {
    Match match = game.start(Map.of(), seed);
    Draws draws = seed.draws();
    while (match.nextStep() <= 40 && match.turn() instanceof Turn.ToAct turn) {
      Seat seat = turn.seats().get(0);
      match = match.play(match.nextStep(), seat, draws.pick(match.legal(seat))).orThrow().state();
    }
    return match.save();
  }
}
