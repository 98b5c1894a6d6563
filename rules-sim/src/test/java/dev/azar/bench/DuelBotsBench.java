package dev.azar.bench;

import static com.google.common.base.Preconditions.checkState;

import dev.azar.duel.DuelPack;
import dev.azar.sim.Cli;
import dev.azar.sim.text.Figures;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/**
 * Races {@code greedy} against the same duels on the jar of release 0.1.0, which the property
 * {@code azar.release} names, and races {@code expert} against {@code greedy}.
 */
public class DuelBotsBench implements Comparison {
  private final Path classic = Cli.sharedData("classic");

  @Override
  public List<Row> rows(Scores scores) throws Exception {
    DuelPack pack = StarterDuels.imported(classic, List.of());
    return List.of(againstRelease(pack), expert(pack));
  }

  private Row againstRelease(DuelPack pack) throws Exception {
    URL[] path = {
      ReleaseBench.releasedJar().toUri().toURL(),
      StarterDuels.class.getProtectionDomain().getCodeSource().getLocation()
    };
    try (URLClassLoader release = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
      // The release finds its plugins through the thread's loader.
      Thread.currentThread().setContextClassLoader(release);
      Supplier<?> before =
          (Supplier<?>)
              release
                  .loadClass(StarterDuels.class.getName())
                  .getConstructor(Path.class, List.class, String.class)
                  .newInstance(classic, List.of(), "greedy");
      Thread.currentThread().setContextClassLoader(StarterDuels.class.getClassLoader());
      // The release has only the look-alike rival.
      Supplier<?> now =
          new StarterDuels(new DuelPack.Builder().from(pack).consoleRules(false).build(), "greedy");
      Race race = new Race(StarterDuels.DUELS, Duration.ofSeconds(8), List.of(now, before));
      checkState(now.get().equals(before.get()), "the two builds play different duels");
      return row("`greedy`, the look-alike rival", race, now, before, "release 0.1.0", "1.5×");
    }
  }

  private Row expert(DuelPack pack) {
    Supplier<?> greedy = new StarterDuels(pack, "greedy");
    Supplier<?> expert = new StarterDuels(pack, "expert");
    Race race = new Race(StarterDuels.DUELS, Duration.ofSeconds(2), List.of(expert, greedy));
    return row("`expert`", race, expert, greedy, "`greedy`", "0.33×");
  }

  private static Row row(
      String work, Race race, Supplier<?> timed, Supplier<?> peer, String peerName, String target) {
    return new Row(
        "Classic duels, " + work,
        Figures.fixed(race.speed(timed), 0) + " duels/s",
        Figures.fixed(race.ratio(timed, peer), 2) + "× " + peerName,
        target);
  }
}
