package dev.azar.bench;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.azar.sim.text.Figures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The commands of release 0.1.0, as whole runs of its launcher and of today's. */
public class ReleaseBench implements Comparison {
  private static final ImmutableList<String> SHORT =
      ImmutableList.of(
          "--version",
          "list",
          "sim purgatory -n 1000",
          "sim duel -n 100",
          "sim lobby -n 10",
          "exact fishing",
          "cards 1",
          "perft 3",
          "play chess",
          "play purgatory",
          "play coliseum",
          "play duel",
          "play story",
          "play fishing");

  private static final ImmutableList<String> LONG =
      ImmutableList.of(
          "sim chess -n 4000",
          "sim coliseum -n 50000",
          "sim dial -n 1000000",
          "sim duel -n 30000",
          "sim farm -n 1000",
          "sim fishing -n 300",
          "sim limbo -n 6",
          "sim lobby -n 20000",
          "sim purgatory -n 3000000",
          "sim purgatory-campaign -n 100",
          "sim quests -n 30",
          "sim story -n 10",
          "compare purgatory -n 1000000 --change death.steps=1",
          "check coliseum -n 5");

  private record Timed(String command, double ratio) {}

  /** The jar of the release, which {@code .ci/bench} builds. */
  static Path releasedJar() {
    return Path.of(
        requireNonNull(System.getProperty("azar.release"), "-Dazar.release=JAR is missing"));
  }

  @Override
  public List<Row> rows(Scores scores) throws Exception {
    return List.of(row("short commands", SHORT, 9), row("longer runs", LONG, 5));
  }

  private static Row row(String kind, List<String> commands, int pairs) throws Exception {
    Path today = Path.of(System.getProperty("azar.root"), "azar");
    Path released = releasedJar().resolveSibling("../../azar").normalize();
    List<Timed> times = new ArrayList<>();
    for (String command : commands) {
      ProcessRace race = ProcessRace.of(pairs, words(today, command), words(released, command));
      times.add(new Timed(command, race.ratio()));
    }
    times.sort(Comparator.comparingDouble(Timed::ratio));
    Timed slowest = times.get(times.size() - 1);
    return new Row(
        commands.size() + " " + kind + " that release 0.1.0 has",
        "the highest is `" + slowest.command() + "`",
        Figures.fixed(times.get(0).ratio(), 2)
            + " to "
            + Figures.fixed(slowest.ratio(), 2)
            + "× its time",
        "at most 1.15×");
  }

  private static List<String> words(Path launcher, String command) {
    return ImmutableList.<String>builder()
        .add(launcher.toString())
        .addAll(Splitter.on(' ').split(command))
        .build();
  }
}
