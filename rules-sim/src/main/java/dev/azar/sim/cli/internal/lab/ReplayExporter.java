package dev.azar.sim.cli.internal.lab;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.Recording;
import dev.azar.sim.Experiment;
import dev.azar.sim.Result;
import dev.azar.sim.cli.Terminal;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * {@code --keep}: picks the telling trials from a result, and runs them again for their replays.
 */
final class ReplayExporter {
  private static final CharMatcher UNFIT_FOR_FILE_NAMES = CharMatcher.anyOf("/\\:*?\"<>| ");

  private ReplayExporter() {}

  static ImmutableMap<String, Long> just(long trial) {
    return ImmutableMap.of("trial-" + trial, trial);
  }

  /** Trials by the name of their file. */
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
    int written = 0;
    for (Map.Entry<String, Long> trial : trials.entrySet()) {
      Optional<Recording> replay = experiment.replay(trial.getValue());
      if (replay.isPresent()) {
        replay
            .get()
            .write(folder.resolve(UNFIT_FOR_FILE_NAMES.replaceFrom(trial.getKey(), '_') + ".json"));
        written++;
      }
    }
    if (written == 0) {
      terminal.warn("--keep: this scenario records no replay.");
    } else {
      terminal.note(
          "Kept " + written + (written == 1 ? " replay in " : " replays in ") + folder + ".");
    }
  }
}
