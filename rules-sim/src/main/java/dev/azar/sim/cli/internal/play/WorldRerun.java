package dev.azar.sim.cli.internal.play;

import dev.azar.data.LoadedWorld;
import dev.azar.data.WorldReplayFile;
import dev.azar.kernel.WorldReplay;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;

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
    return MatchRerun.naming(
        path,
        () -> {
          LoadedWorld world = LoadedWorld.of(file, packFolder);
          return world
              .rerunWithEvents(file.replay(), step -> watcher.accept(world, step))
              .map(at -> MatchRerun.explain(at, file.replay().rules(), world.rulesId()));
        });
  }
}
