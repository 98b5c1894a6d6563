package dev.azar.purgatory;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.kernel.Faults;
import org.immutables.value.Value;

/** How Death moves. */
@Value.Immutable
public interface DeathSettings {
  /** The most king steps that it takes in a turn. */
  int steps();

  /** The chance in a hundred, each turn, that it keeps out of the piece's reach. */
  @Value.Default
  default int waryPercent() {
    return 0;
  }

  /** Where it may start, in order of preference. */
  ImmutableList<Square> starts();

  /** What differs by the kind of piece. A promoted pawn counts as what it has become. */
  @Value.Default
  default ImmutableMap<Role, DeathOverride> against() {
    return ImmutableMap.of();
  }

  /** Checks the settings as they are built. */
  @Value.Check
  default void check() {
    new Faults()
        .range("steps", steps(), 0, 63)
        .range("waryPercent", waryPercent(), 0, 100)
        .check(
            ImmutableSet.copyOf(starts()).size() >= 2,
            "starts",
            "needs two different squares or more, since the piece may stand on one.")
        .check(
            !against().containsKey(Role.KING),
            "against.king",
            "a king never meets Death. Take it out.")
        .throwIfAny();
  }

  /** Builds the settings; {@code from(settings)} starts from others. */
  final class Builder extends ImmutableDeathSettings.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
