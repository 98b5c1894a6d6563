package dev.azar.sim.cli.internal.play;

import dev.azar.data.LoadedWorld;
import dev.azar.data.WorldReplayFile;
import dev.azar.kernel.Words;
import dev.azar.kernel.WorldReplay;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Runs a world's replay file again, under the pack that the file names. */
final class WorldRerun {
  private WorldRerun() {}

  /**
   * Returns why the replay does not verify, or nothing if it does. The watcher is told of each step
   * up to that point.
   */
  static Optional<String> failure(
      Path path,
      WorldReplayFile file,
      Optional<String> packFolder,
      BiConsumer<LoadedWorld, WorldReplay.Rerun> watcher) {
    return failure(path, file, packFolder, Optional.empty(), watcher);
  }

  /** The same, with the steps told in a reader's language if one is given. */
  static Optional<String> failure(
      Path path,
      WorldReplayFile file,
      Optional<String> packFolder,
      Optional<Words> words,
      BiConsumer<LoadedWorld, WorldReplay.Rerun> watcher) {
    return failure(path, file, load(path, file, packFolder), words, watcher);
  }

  /** The same in a world that is already loaded. */
  static Optional<String> failure(
      Path path,
      WorldReplayFile file,
      LoadedWorld world,
      Optional<Words> words,
      BiConsumer<LoadedWorld, WorldReplay.Rerun> watcher) {
    return MatchRerun.naming(
        path,
        () -> {
          Consumer<WorldReplay.Rerun> each = step -> watcher.accept(world, step);
          return (words.isPresent()
                  ? world.rerunIn(words.get(), file.replay(), each)
                  : world.rerunWithEvents(file.replay(), each))
              .map(at -> MatchRerun.explain(at, file.replay().rules(), world.rulesId()));
        });
  }

  static LoadedWorld load(Path path, WorldReplayFile file, Optional<String> packFolder) {
    return MatchRerun.naming(path, () -> LoadedWorld.of(file, packFolder));
  }
}
