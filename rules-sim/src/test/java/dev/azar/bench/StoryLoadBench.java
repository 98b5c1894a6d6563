package dev.azar.bench;

import static com.google.common.base.Preconditions.checkState;
import static java.util.stream.Collectors.joining;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.azar.data.pack.PackFiles;
import dev.azar.data.pack.Packs;
import dev.azar.sim.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * {@code pack check} on synthetic stories on disk: 530 quests and 117 dialogue files, and ten times
 * that. Each quest needs the one before it, so the larger has a chain of 5,300.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.SECONDS)
public class StoryLoadBench implements Comparison {
  private static final int SCENES = 8;

  private Path root = Path.of("");

  @Setup
  public void write() throws IOException {
    root = Files.createTempDirectory("azar-story");
    write(root.resolve("usual"), 1);
    write(root.resolve("tenfold"), 10);
  }

  @TearDown
  public void delete() throws IOException {
    MoreFiles.deleteRecursively(root, RecursiveDeleteOption.ALLOW_INSECURE);
  }

  @Benchmark
  public List<String> usual() {
    return Packs.check(PackFiles.folder(root.resolve("usual")));
  }

  @Benchmark
  public List<String> tenfold() {
    return Packs.check(PackFiles.folder(root.resolve("tenfold")));
  }

  @Override
  public List<Row> rows(Scores scores) throws IOException, InterruptedException {
    return List.of(
        new Row(
            "Load and check 530 quests and 117 dialogue files, as a whole command",
            seconds(coldSeconds()),
            "",
            "under 2 s"),
        new Row(
            "Ten times that, with a chain of 5,300 prerequisites, both warm",
            seconds(scores.of("tenfold")) + " against " + seconds(scores.of("usual")),
            String.format(Locale.ROOT, "%.1f×", scores.of("tenfold") / scores.of("usual")),
            "at most 15×"));
  }

  /** The median of three runs of the command, each in a new JVM, start-up included. */
  private double coldSeconds() throws IOException, InterruptedException {
    write();
    try {
      ProcessBuilder command =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-cp",
                  System.getProperty("java.class.path"),
                  Main.class.getName(),
                  "pack",
                  "check",
                  root.resolve("usual").toString())
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(ProcessBuilder.Redirect.INHERIT);
      double[] seconds = new double[3];
      for (int i = 0; i < seconds.length; i++) {
        long start = System.nanoTime();
        checkState(command.start().waitFor() == 0, "the synthetic pack has faults");
        seconds[i] = (System.nanoTime() - start) / 1e9;
      }
      Arrays.sort(seconds);
      return seconds[1];
    } finally {
      delete();
    }
  }

  private static String seconds(double value) {
    return String.format(Locale.ROOT, "%.2f s", value);
  }

  private static void write(Path pack, int scale) throws IOException {
    int people = 80 * scale;
    Files.createDirectories(pack.resolve("conversations"));
    Files.createDirectories(pack.resolve("layers"));
    Files.writeString(
        pack.resolve("pack.yaml"),
        "{format: 1, game: fishing, name: synthetic, extends: default, crossings: {coral-crown: [], ember-atoll: [], frostfall: []}}");
    Files.writeString(
        pack.resolve("people.csv"),
        "id,name,island\n" + repeat(people, i -> "p" + i + ",Person " + i + ",driftwood-cove\n"));
    Files.writeString(pack.resolve("quests.yaml"), repeat(530 * scale, i -> quest(i, i % people)));
    for (int i = 0; i < people; i++) {
      Files.writeString(pack.resolve("conversations/p" + i + ".yaml"), conversation(i));
    }
    for (int i = 0; i < 37 * scale; i++) {
      Files.writeString(pack.resolve("layers/l" + i + ".yaml"), layer(i));
    }
  }

  private static String quest(int number, int giver) {
    return """
        - id: q%d
          title: Quest %1$d
          giver: p%d
          island: driftwood-cove
          prerequisites: [%s]
          objectives: [catch 3 turbot over %d g, talk to p%2$d]
          rewards: [50 coins, 5 shrimp]
          offer: Bring me three good turbot, and then come and tell me all about it.
        """
        .formatted(
            number,
            giver,
            number == 0 ? "" : "q" + (number - 1) + ", q" + number / 2,
            1500 + number);
  }

  private static String conversation(int person) {
    String scene =
        """
          - id: s%d
            lines: [The tide is turning and the boats are not back., Sit down and I will tell you why.]
            choices:
              - {id: more, text: Go on., to: s%d}
              - {id: work, text: Any work, to: s0, once: true, effects: [start q%d, set asked-%3$d]}
              - {id: leave, text: Goodbye., to: end}
        """;
    return "id: p"
        + person
        + "\nscenes:\n"
        + repeat(SCENES, i -> scene.formatted(i, (i + 1) % SCENES, person));
  }

  private static String layer(int number) {
    return """
        id: l%d
        conversation: p%d
        when: done:q%1$d and asked-%2$d
        scenes: [{id: news%1$d, lines: [The boats are back.], next: [s0]}]
        choices: {s0: [{id: news%1$d, text: Any news, to: news%1$d}]}
        """
        .formatted(number, number / 2);
  }

  private static String repeat(int count, IntFunction<String> text) {
    return IntStream.range(0, count).mapToObj(text).collect(joining());
  }
}
