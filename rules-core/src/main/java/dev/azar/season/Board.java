package dev.azar.season;

import com.google.common.math.LongMath;

/** The four leaderboards. */
public enum Board {
  /** The number of fish. */
  MOST_FISH,
  /** The weight of one fish, in grams. */
  HEAVIEST_FISH,
  /** The coins that fish were worth. */
  MOST_COINS,
  /** The number of rare fish. */
  MOST_RARE_FISH;

  long after(long value, Haul haul) {
    return switch (this) {
      case MOST_FISH -> value + 1;
      case HEAVIEST_FISH -> Math.max(value, haul.grams());
      case MOST_COINS -> LongMath.saturatedAdd(value, haul.coins());
      case MOST_RARE_FISH -> haul.rare() ? value + 1 : value;
    };
  }
}
