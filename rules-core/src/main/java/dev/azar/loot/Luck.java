package dev.azar.loot;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Rng;

/**
 * All that a host stores for one player. It holds the generator, so it must never reach a client.
 * Pity is kept by the tier's id, and so carries over to another table with the same tiers.
 *
 * @param pulls how many the player has made
 */
public record Luck(long pulls, ImmutableList<Pity> pity, Rng rng) {
  /**
   * One tier's pity. It marks where the counter started, so that most pulls leave it as it is.
   *
   * @param emptiedAt the player's pulls when the counter was last at zero; negative for pity that
   *     was built up before their first pull
   * @param missed the tier's drops in a row that were not featured, while it has a guarantee
   */
  public record Pity(String tier, long emptiedAt, int missed) {
    /** Checks the count. */
    public Pity {
      checkArgument(missed >= 0, "missed must be 0 or more, but was %s", missed);
    }
  }

  /** Checks the count. */
  public Luck {
    checkArgument(pulls >= 0, "pulls must be 0 or more, but was %s", pulls);
  }

  /** Returns the pulls since the tier's counter was emptied, or 0 if no pity is kept for it. */
  public long since(String tier) {
    return pulls - of(tier).emptiedAt();
  }

  /** Returns the tier's drops in a row that were not featured, if it has a guarantee. */
  public int missed(String tier) {
    return of(tier).missed();
  }

  Pity of(String tier) {
    for (int i = 0; i < pity.size(); i++) {
      if (pity.get(i).tier().equals(tier)) {
        return pity.get(i);
      }
    }
    return new Pity(tier, pulls, 0);
  }
}
