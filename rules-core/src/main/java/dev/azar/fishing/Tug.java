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
    double[] open = new double[mostPasses + 1];
    open[0] = 1;
    double landed = 0;
    double passes = 0;
    for (int pass = 1; pass <= mostPasses; pass++) {
      for (int hits = pass; hits >= 0; hits--) {
        passes += open[hits];
        double reached = open[hits] * (1 - hit) + (hits == 0 ? 0 : open[hits - 1] * hit);
        Landing landing = reached == 0 ? Landing.OPEN : landing(hits, pass - hits);
        landed += landing == Landing.LANDED ? reached : 0;
        open[hits] = landing == Landing.OPEN ? reached : 0;
      }
    }
    return new Outlook(landed, passes);
  }
}
