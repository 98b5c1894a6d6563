package dev.azar.data;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import dev.azar.data.internal.SetupDigest;
import dev.azar.data.pack.PackRef;
import dev.azar.kernel.Divergence;
import dev.azar.kernel.Match;
import dev.azar.kernel.Replay;
import dev.azar.kernel.Replayed;
import dev.azar.kernel.Rng;
import dev.azar.kernel.RulesId;
import java.util.Optional;

/**
 * A replay as it is stored, with the pack that it was played under.
 *
 * <pre>{@code
 * Match match = ReplayFile.read(InputFile.of(path)).verify();
 * }</pre>
 */
public record ReplayFile(PackRef pack, Replay replay) implements Recording {
  /** Format 2 added the digest of the setup. */
  private static final StoredFile<Stored> FORMAT =
      new StoredFile<>("replay", Stored.class, ImmutableList.of(first -> first));

  private record Stored(
      RulesId rules,
      PackRef pack,
      JsonNode setup,
      Optional<String> setupDigest,
      Rng seed,
      ImmutableList<Replay.Entry> steps) {
    Stored {
      checkArgument(
          steps.size() <= Limits.STEPS, "it has more than the limit of %s steps.", Limits.STEPS);
    }
  }

  /** Reads a replay; a {@link BadInputException} names what is wrong with the file. */
  public static ReplayFile read(InputFile file) {
    return read(file, Json.readTree(file));
  }

  static ReplayFile read(InputFile file, JsonNode tree) {
    Stored stored = FORMAT.read(file, tree);
    SetupDigest.check(file.name(), stored.setup(), stored.setupDigest());
    return new ReplayFile(
        stored.pack(),
        new Replay(stored.rules(), Json.write(stored.setup()), stored.seed(), stored.steps()));
  }

  /**
   * Plays it again under its embedded pack, and returns the match, which may be unfinished. A
   * {@link BadInputException} names the first step that differs. For a pack in a folder, or for
   * many replays under one pack, use {@link LoadedGame#replay}.
   */
  public Match verify() {
    Replayed result = LoadedGame.of(this, Optional.empty()).replay(replay);
    if (result.divergence().isPresent()) {
      Divergence first = result.divergence().get();
      throw new BadInputException(
          "the replay differs at step " + first.step() + ": " + first.cause());
    }
    return result.match();
  }

  @Override
  public String text() {
    Limits.checkStorable(replay.steps().size());
    JsonNode setup = Json.read(replay.setup(), JsonNode.class);
    return FORMAT.write(
        new Stored(
            replay.rules(),
            pack,
            setup,
            Optional.of(SetupDigest.of(setup)),
            replay.seed(),
            replay.steps()));
  }
}
