package dev.azar.fishing;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.kernel.Faults;

/**
 * What decides a fight on the dial.
 *
 * @param mostPasses after so many passes the fish escapes
 */
public record Tug(Scoring scoring, int win, int lose, int mostPasses) {
  /** Checks the numbers. */
  public Tug {
    new Faults()
        .range("win", win, 1, 100)
        .range("lose", lose, 1, 100)
        .range("mostPasses", mostPasses, 1, 1000)
        .throwIfAny();
  }

  /**
   * What a fight comes to.
   *
   * @param landed the chance that the fish is landed
   * @param passes how many the fight lasts on average
   */
  public record Outlook(double landed, double passes) {}

  /** How a fight stands after so many hits and misses. */
  public Landing landing(int hits, int misses) {
    int given = scoring == Scoring.TUG ? Math.min(hits, misses) : 0;
    if (hits - given >= win) {
      return Landing.LANDED;
    }
    if (misses - given >= lose) {
      return Landing.LOST;
    }
    return hits + misses >= mostPasses ? Landing.ESCAPED : Landing.OPEN;
  }

  /** The exact outlook if each pass is a hit with this chance: the Markov chain, pass by pass. */
  public Outlook outlook(double hit) {
    checkArgument(hit >= 0 && hit <= 1, "a chance must be from 0 to 1, but was %s", hit);
    // The chance of being still open with so many hits; it is 0 outside fewest to most.
    double[] open = new double[mostPasses + 1];
    open[0] = 1;
    int fewest = 0;
    int most = 0;
    double landed = 0;
    double passes = 0;
    for (int pass = 1; fewest <= most; pass++) {
      for (int hits = ++most; hits >= fewest; hits--) {
        passes += open[hits];
        open[hits] = open[hits] * (1 - hit) + (hits == 0 ? 0 : open[hits - 1] * hit);
      }
      for (; most >= fewest && landing(most, pass - most) != Landing.OPEN; most--) {
        landed += landing(most, pass - most) == Landing.LANDED ? open[most] : 0;
        open[most] = 0;
      }
      for (; fewest <= most && landing(fewest, pass - fewest) != Landing.OPEN; fewest++) {
        open[fewest] = 0;
      }
    }
    return new Outlook(Math.min(1, landed), passes);
  }
}
