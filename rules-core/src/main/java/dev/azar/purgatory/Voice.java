package dev.azar.purgatory;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Faults;
import org.immutables.value.Value;

/** The pools that Death's lines are drawn from. */
@Value.Immutable
public interface Voice {
  /** Death warns of the collapse on each turn that is a multiple of this. */
  int warnEvery();

  /** As the duel opens. */
  ImmutableList<String> start();

  /** Warnings of the collapse. */
  ImmutableList<String> warning();

  /** When the player takes Death. */
  ImmutableList<String> victory();

  /** When the player is caught or falls. */
  ImmutableList<String> defeat();

  /** Checks the pools as they are built. */
  @Value.Check
  default void check() {
    Faults faults = new Faults().range("warnEvery", warnEvery(), 1, 1000);
    ImmutableMap.of(
            "start", start(), "warning", warning(), "victory", victory(), "defeat", defeat())
        .forEach((pool, lines) -> faults.check(!lines.isEmpty(), pool, "has no line. Add one."));
    faults.throwIfAny();
  }

  /** Builds a voice; {@code from(voice)} starts from another. */
  final class Builder extends ImmutableVoice.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
