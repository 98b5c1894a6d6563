package dev.azar.voyage;

import com.google.common.collect.ImmutableList;
import dev.azar.dialogue.Layer;
import dev.azar.kernel.Inline;
import dev.azar.kernel.internal.MostEntries;
import dev.azar.season.SeasonPack;
import org.immutables.value.Value;

/** The fishing pack with its story, and what the game on the clock adds to it. */
@Value.Immutable
public interface LiveVoyagePack {
  /** All that the turn-based game reads. */
  @Inline
  VoyagePack story();

  /** The calendar and the prizes. Left out, seasons last 45 days and pay nothing. */
  @Value.Default
  default SeasonPack season() {
    return new SeasonPack("2026-01-01", 45, 300, 100, ImmutableList.of());
  }

  /** Upkeep, fares and upgrades. */
  @Value.Default
  default Sinks sinks() {
    return Sinks.NONE;
  }

  /** How long a crossing takes. */
  @Value.Default
  default int sailMillis() {
    return 20_000;
  }

  /** Layers to lay with the story's own, so that a pack can mend a conversation that it extends. */
  ImmutableList<Layer> extraLayers();

  /** The lines that have word timings. */
  ImmutableList<VoicedLine> voices();

  /** The kinds of player that simulations use. Left out: casual, regular and hardcore. */
  @Value.Default
  @MostEntries(LiveVoyageChecks.MOST_KINDS)
  default ImmutableList<PlayerKind> players() {
    return PlayerKind.USUAL;
  }

  /** Checks what its parts must agree on, as the pack is built. */
  @Value.Check
  default void check() {
    LiveVoyageChecks.run(this);
  }

  /** Builds a pack; {@code from(pack)} starts from another. */
  final class Builder extends ImmutableLiveVoyagePack.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
