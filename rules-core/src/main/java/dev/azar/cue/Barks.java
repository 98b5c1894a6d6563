package dev.azar.cue;

import com.google.common.collect.ImmutableSortedMap;
import dev.azar.kernel.Rng;
import java.util.Optional;

/**
 * What the hero has said so far. The decks' order follows from the generator, so it is not stored.
 *
 * @param dealt by trigger
 */
public record Barks(Rng rng, ImmutableSortedMap<String, Dealt> dealt, Optional<Bark> last) {
  /** How many lines a trigger has given, and when it last gave one. */
  public record Dealt(long lines, long atMillis) {}

  /** A line, and when it is spoken unless something cuts it. */
  public record Bark(String line, long fromMillis, long untilMillis) {}

  /** Nothing said yet. */
  public static Barks start(Rng seed) {
    return new Barks(seed, ImmutableSortedMap.of(), Optional.empty());
  }
}
