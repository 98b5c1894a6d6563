package dev.azar.coliseum;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Rng;
import java.util.Optional;
import java.util.stream.IntStream;

/** What creatures there are. A host with creatures of its own implements this. */
public interface Bestiary {
  /** Why no such creature can exist, as a sentence; empty if it can. */
  Optional<String> fault(Creature creature);

  /**
   * Whether {@link #fresh} can rebuild a creature that was stored long ago, though its figures may
   * have been rebalanced since.
   */
  default boolean knows(Creature creature) {
    return fault(creature).isEmpty();
  }

  /** A known creature at another level: healed, cured and with its PP back. */
  Creature fresh(Creature creature, int level);

  /** A creature of a drawn species, fresh at this level. */
  Creature wild(int level, Rng rng);

  /** So many creatures, each drawn by {@link #wild}. */
  default ImmutableList<Creature> team(int size, int level, Rng rng) {
    return IntStream.range(0, size)
        .mapToObj(place -> wild(level, rng.fork(place)))
        .collect(toImmutableList());
  }
}
