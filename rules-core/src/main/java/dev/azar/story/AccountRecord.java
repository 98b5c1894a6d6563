package dev.azar.story;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.BitSet;
import java.util.Comparator;
import java.util.UUID;

/** One account's duels, added up in the order in which they were settled. */
final class AccountRecord {
  /**
   * Best first. Halves compare unsigned, as the UUID's text does; {@code UUID.compareTo} does not.
   */
  static final Comparator<AccountRecord> BY_RANK =
      Comparator.<AccountRecord>comparingInt(career -> -career.rivalsBeaten)
          .thenComparingInt(career -> -career.wins)
          .thenComparingLong(career -> -career.starchips)
          .thenComparingInt(career -> career.losses)
          .thenComparing(career -> career.account.getMostSignificantBits(), Long::compareUnsigned)
          .thenComparing(career -> career.account.getLeastSignificantBits(), Long::compareUnsigned);

  private final UUID account;
  private final BitSet beaten = new BitSet();
  private int rivalsBeaten;
  private int wins;
  private long starchips;
  private int losses;
  private int streak;
  private int bestStreak;
  private long lastMillis = Long.MIN_VALUE;

  AccountRecord(UUID account) {
    this.account = account;
  }

  void add(DuelRecord duel) {
    checkArgument(
        duel.atMillis() >= lastMillis,
        "an account's duels must come oldest first, but the one at %s follows the one at %s",
        duel.atMillis(),
        lastMillis);
    lastMillis = duel.atMillis();
    if (duel.won()) {
      rivalsBeaten += beaten.get(duel.rival()) ? 0 : 1;
      beaten.set(duel.rival());
      wins++;
      starchips += duel.starchips();
      streak++;
      bestStreak = Math.max(bestStreak, streak);
    } else {
      losses++;
      streak = 0;
    }
  }

  UUID account() {
    return account;
  }

  int bestStreak() {
    return bestStreak;
  }

  Ranking.Standing standing(int place, String name) {
    return new Ranking.Standing(place, name, rivalsBeaten, wins, starchips, losses);
  }
}
