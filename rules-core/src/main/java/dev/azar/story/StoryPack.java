package dev.azar.story;

import dev.azar.duel.DuelPack;
import dev.azar.kernel.Inline;
import org.immutables.value.Value;

/** The cards and rivals of the duels, and the campaign that is played with them. */
@Value.Immutable
public interface StoryPack {
  /** The cards and rivals, whose keys stand in the same folder. */
  @Inline
  DuelPack duel();

  /** The campaign's script, in {@code story.yaml}. */
  Storyline story();

  /** The script compiled against the cards, once. */
  @Value.Lazy
  default Campaign campaign() {
    return new Campaign(story(), duel().catalog());
  }

  /** Checks the pack as it is built, by compiling it. */
  @Value.Check
  default void check() {
    campaign();
  }

  /** Builds a pack; {@code from(pack)} starts from another. */
  final class Builder extends ImmutableStoryPack.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
