package dev.azar.sim.cli.internal.lab;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.Recording;
import dev.azar.data.SafeFiles;
import dev.azar.sim.Experiment;
import dev.azar.sim.Result;
import dev.azar.sim.cli.Terminal;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;

/**
 * Carries out {@code --keep}. It picks the notable trials of a result, and runs them again to write
 * their replays.
 */
final class ReplayExporter {
  private static final CharMatcher UNFIT_FOR_FILE_NAMES = CharMatcher.anyOf("/\\:*?\"<>| ");

  private ReplayExporter() {}

  static ImmutableMap<String, Long> just(long trial) {
    return ImmutableMap.of("trial-" + trial, trial);
  }

  /** Returns the numbers of the notable trials, by the name of the file that each one gets. */
  static ImmutableMap<String, Long> telling(Result result) {
    ImmutableMap.Builder<String, Long> trials = ImmutableMap.builder();
    result.metrics().values().stream()
        .flatMap(estimate -> estimate.distribution().stream())
        .findFirst()
        .ifPresent(
            length ->
                trials
                    .put("shortest", length.least().trial())
                    .put("longest", length.most().trial()));
    result
        .metrics()
        .forEach(
            (name, estimate) -> estimate.firstYes().ifPresent(trial -> trials.put(name, trial)));
    return ImmutableMap.copyOf(
        trials.buildKeepingLast().entrySet().stream()
            .collect(
                toImmutableMap(
                    entry -> entry.getKey() + "-trial-" + entry.getValue(), Map.Entry::getValue)));
  }

  static void write(
      Experiment experiment, Map<String, Long> trials, Path folder, Terminal terminal) {
    write(experiment::replay, trials, folder, terminal);
  }

  /**
   * Writes the replays. One that is too long to store is skipped with a warning, and the others are
   * still written.
   */
  static void write(
      LongFunction<Optional<Recording>> replays,
      Map<String, Long> trials,
      Path folder,
      Terminal terminal) {
    int recorded = 0;
    int written = 0;
    for (Map.Entry<String, Long> trial : trials.entrySet()) {
      Optional<Recording> replay = replays.apply(trial.getValue());
      if (replay.isEmpty()) {
        continue;
      }
      recorded++;
      Path file = folder.resolve(UNFIT_FOR_FILE_NAMES.replaceFrom(trial.getKey(), '_') + ".json");
      String text;
      try {
        text = replay.get().text();
      } catch (BadInputException tooLong) {
        terminal.warn("--keep: " + file + " is not written: " + tooLong.getMessage());
        continue;
      }
      SafeFiles.write(file, text);
      written++;
    }
    if (recorded == 0) {
      terminal.warn("--keep: this scenario records no replay.");
    } else if (written > 0) {
      terminal.note(
          "Kept " + written + (written == 1 ? " replay in " : " replays in ") + folder + ".");
    }
  }
}
