package dev.azar.duel;

/**
 * A zone and its score in one int, so that {@link Math#max} picks the highest score, and the lowest
 * zone in a tie. Bots compare monsters all the time, and a branch for each would often be guessed
 * wrong.
 */
final class ZoneRank {
  /** It is below every rank. Its zone is {@link BotView#NONE}, and its score is -1. */
  static final int NONE = -1;

  private static final int ZONE_BITS = 3;
  private static final int LAST_ZONE = (1 << ZONE_BITS) - 1;

  private ZoneRank() {}

  /** The score must be 0 or more. */
  static int of(int zone, int score) {
    return score << ZONE_BITS | (LAST_ZONE - zone);
  }

  /** The rank if the value is from the least to the most, and else {@link #NONE}. */
  static int ifWithin(int rank, long value, int least, int most) {
    return rank | (int) (((value - least) | (most - value)) >> 63);
  }

  /** The rank if the mask has the zone's bit, and else {@link #NONE}. */
  static int ifAmong(int rank, int zone, int mask) {
    return rank | ((mask >> zone & 1) - 1);
  }

  static int zone(int rank) {
    return (LAST_ZONE - (rank & LAST_ZONE)) | rank >> 31;
  }

  static int score(int rank) {
    return rank >> ZONE_BITS;
  }
}
