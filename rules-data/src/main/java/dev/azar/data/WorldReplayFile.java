package dev.azar.data;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import dev.azar.data.pack.PackRef;
import dev.azar.kernel.Rng;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.WorldReplay;

/**
 * A world's replay as it is stored, with the pack that it ran under.
 *
 * <pre>{@code
 * WorldReplayFile file = WorldReplayFile.read(InputFile.of(path));
 * Optional<Divergence> differs = LoadedWorld.of(file, Optional.empty()).rerun(file.replay(), (entry, told) -> {});
 * }</pre>
 */
public record WorldReplayFile(PackRef pack, WorldReplay replay) implements Recording {
  private static final StoredFile<Stored> FORMAT = StoredFile.of("world-replay", Stored.class);

  private record Stored(
      RulesId rules, PackRef pack, JsonNode setup, Rng seed, ImmutableList<Line> steps) {
    Stored {
      checkArgument(
          steps.size() <= Limits.STEPS, "it has more than the limit of %s steps.", Limits.STEPS);
    }
  }

  private record Line(long at, JsonNode command, String digest) {}

  /** Reads a world's replay; a {@link BadInputException} names what is wrong with the file. */
  public static WorldReplayFile read(InputFile file) {
    return read(file, Json.readTree(file));
  }

  static WorldReplayFile read(InputFile file, JsonNode tree) {
    Stored stored = FORMAT.read(file, tree);
    ImmutableList<WorldReplay.Entry> steps =
        stored.steps().stream()
            .map(
                line -> new WorldReplay.Entry(line.at(), Json.write(line.command()), line.digest()))
            .collect(toImmutableList());
    return new WorldReplayFile(
        stored.pack(),
        new WorldReplay(stored.rules(), Json.write(stored.setup()), stored.seed(), steps));
  }

  @Override
  public String text() {
    Limits.checkStorable(replay.steps().size());
    ImmutableList<Line> lines =
        replay.steps().stream()
            .map(entry -> new Line(entry.atMillis(), tree(entry.command()), entry.digest()))
            .collect(toImmutableList());
    return FORMAT.write(
        new Stored(replay.rules(), pack, tree(replay.setup()), replay.seed(), lines));
  }

  static boolean isOne(JsonNode tree) {
    return FORMAT.isKindOf(tree);
  }

  private static JsonNode tree(String stored) {
    return Json.read(stored, JsonNode.class);
  }
}
