package dev.azar.coliseum;

import com.google.common.collect.ImmutableList;
import org.immutables.value.Value;

/** The creatures, their moves and the numbers of their fight. */
@Value.Immutable
public interface ColiseumPack {
  /** The numbers of a fight. */
  FightSettings fight();

  /** The type chart. */
  ImmutableList<CreatureType> types();

  /** The moves. */
  ImmutableList<CreatureMove> moves();

  /** The species. */
  ImmutableList<CreatureSpecies> species();

  /** Checks that names are unique and that each refers to something. */
  @Value.Check
  default void check() {
    CrossReferences.check(this);
  }

  /** Builds a pack; {@code from(pack)} starts from another. */
  final class Builder extends ImmutableColiseumPack.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
