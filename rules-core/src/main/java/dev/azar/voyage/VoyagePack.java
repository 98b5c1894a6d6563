package dev.azar.voyage;

import dev.azar.cue.CuePack;
import dev.azar.dialogue.DialoguePack;
import dev.azar.fishing.FishingPack;
import dev.azar.kernel.Inline;
import dev.azar.quest.QuestPack;
import org.immutables.value.Value;

/** The fishing pack with its story. All but the fishing itself may be left out. */
@Value.Immutable
public interface VoyagePack {
  /** The waters and the gear. */
  @Inline
  FishingPack fishing();

  /** The people and their quests. */
  @Inline
  QuestPack questing();

  /** The conversations. */
  @Inline
  DialoguePack dialogue();

  /** The barks, and the cues that only a client uses. */
  @Value.Default
  default CuePack cues() {
    return CuePack.NONE;
  }

  /** Prices and pace. */
  @Value.Default
  default VoyageSettings voyage() {
    return VoyageSettings.NO_SHOP;
  }

  /** Checks the quests and the conversations, as the pack is built. */
  @Value.Check
  default void check() {
    VoyageChecks.run(this);
  }

  /** Builds a pack; {@code from(pack)} starts from another. */
  final class Builder extends ImmutableVoyagePack.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
