package dev.azar.data;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.internal.SetupDigest;
import dev.azar.data.pack.PackRef;
import dev.azar.kernel.Rng;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.WorldReplay;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A world's replay as it is stored, with the pack that it ran under.
 *
 * <pre>{@code
 * WorldReplayFile file = WorldReplayFile.read(InputFile.of(path));
 * Optional<Divergence> differs = LoadedWorld.of(file, Optional.empty()).rerun(file.replay(), (entry, told) -> {});
 * }</pre>
 */
public record WorldReplayFile(PackRef pack, WorldReplay replay) implements Recording {
  /** Format 2 added the digest of the setup, and the inputs. */
  private static final StoredFile<Stored> FORMAT =
      new StoredFile<>("world-replay", Stored.class, ImmutableList.of(UnaryOperator.identity()));

  private record Stored(
      RulesId rules,
      PackRef pack,
      JsonNode setup,
      Optional<String> setupDigest,
      Rng seed,
      ImmutableList<Line> steps,
      Optional<ImmutableList<Input>> inputs) {
    Stored {
      checkArgument(
          steps.size() <= Limits.STEPS, "it has more than the limit of %s steps.", Limits.STEPS);
      ImmutableList<Input> all = inputs.orElse(ImmutableList.of());
      checkArgument(
          all.stream().map(Input::question).distinct().count() == all.size(),
          "its inputs answer a question twice.");
    }
  }

  private record Input(String question, String answer) {}

  private record Line(long at, JsonNode command, String digest) {}

  /** Reads a world's replay; a {@link BadInputException} names what is wrong with the file. */
  public static WorldReplayFile read(InputFile file) {
    return read(file, Json.readTree(file));
  }

  static WorldReplayFile read(InputFile file, JsonNode tree) {
    Stored stored = FORMAT.read(file, tree);
    SetupDigest.check(file.name(), stored.setup(), stored.setupDigest());
    ImmutableList<WorldReplay.Entry> steps =
        stored.steps().stream()
            .map(
                line -> new WorldReplay.Entry(line.at(), Json.write(line.command()), line.digest()))
            .collect(toImmutableList());
    return new WorldReplayFile(
        stored.pack(),
        new WorldReplay(
            stored.rules(),
            Json.write(stored.setup()),
            stored.seed(),
            steps,
            stored.inputs().map(WorldReplayFile::answers)));
  }

  @Override
  public String text() {
    Limits.checkStorable(replay.steps().size());
    ImmutableList<Line> lines =
        replay.steps().stream()
            .map(entry -> new Line(entry.atMillis(), tree(entry.command()), entry.digest()))
            .collect(toImmutableList());
    Optional<ImmutableList<Input>> inputs = replay.inputs().map(WorldReplayFile::inputs);
    JsonNode setup = tree(replay.setup());
    Optional<String> digest = Optional.of(SetupDigest.of(setup));
    return FORMAT.write(
        new Stored(replay.rules(), pack, setup, digest, replay.seed(), lines, inputs));
  }

  static boolean isOne(JsonNode tree) {
    return FORMAT.isKindOf(tree);
  }

  private static ImmutableMap<String, String> answers(ImmutableList<Input> inputs) {
    return inputs.stream().collect(toImmutableMap(Input::question, Input::answer));
  }

  private static ImmutableList<Input> inputs(Map<String, String> answers) {
    return answers.entrySet().stream()
        .map(answer -> new Input(answer.getKey(), answer.getValue()))
        .collect(toImmutableList());
  }

  private static JsonNode tree(String stored) {
    return Json.read(stored, JsonNode.class);
  }
}
