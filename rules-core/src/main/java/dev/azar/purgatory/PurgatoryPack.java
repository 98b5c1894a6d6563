package dev.azar.purgatory;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Faults;
import org.immutables.value.Value;

/** Every number and line of Chess Purgatory that a designer might change. */
@Value.Immutable
public interface PurgatoryPack {
  /** The chapters, in order. */
  ImmutableList<Chapter> chapters();

  /** The dice that bring a piece back. */
  DiceSettings dice();

  /** What an identity is worth, by its starting kind. The dearest is the one offered a rescue. */
  ByRole worth();

  /** How Death moves. */
  DeathSettings death();

  /** How fast the floor collapses, by rising turn. Nothing collapses before the first stage. */
  ImmutableList<CollapseStage> collapse();

  /** What Death says. */
  Voice voice();

  /** Checks the pack as it is built. */
  @Value.Check
  default void check() {
    Faults faults =
        new Faults()
            .check(!chapters().isEmpty(), "chapters", "a campaign needs a chapter. Add one.");
    for (int i = 1; i < collapse().size(); i++) {
      int before = collapse().get(i - 1).fromTurn();
      faults.check(
          collapse().get(i).fromTurn() > before,
          "collapse[" + i + "].fromTurn",
          "must be after turn %s, when the stage before begins. Put the stages in order.",
          before);
    }
    faults.throwIfAny();
  }

  /** Builds a pack; {@code from(pack)} starts from another. */
  final class Builder extends ImmutablePurgatoryPack.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
