package dev.azar.sim.internal.stats;

/**
 * Counts equal trials, each packed into a {@code long}, in a hash table of fixed size, which is
 * drained when half full.
 */
public final class Repeats {
  private static final int INDEX_BITS = 10;
  private static final int PLACES = 1 << INDEX_BITS;
  private static final long SCATTER = 0x9E3779B97F4A7C15L;
  private static final int WIDTH = 3;
  private static final int COUNT = 1;
  private static final int FIRST_TRIAL = 2;

  /** Takes the trials that had one brief. */
  public interface Drain {
    void take(long brief, long firstTrial, long trials);
  }

  /** For each place its brief, its count and its first trial, side by side for the cache's sake. */
  private final long[] table = new long[PLACES * WIDTH];

  private final Drain drain;
  private int used;

  public Repeats(Drain drain) {
    this.drain = drain;
  }

  /** Counts a brief, which is never 0. Trials come in rising order. */
  public void count(long brief, long trial) {
    int at = WIDTH * (int) (brief * SCATTER >>> (Long.SIZE - INDEX_BITS));
    if (table[at] == brief) {
      table[at + COUNT]++;
    } else {
      countFrom(at, brief, trial);
    }
  }

  /** Hands on all that was counted, and forgets it. */
  public void drain() {
    for (int at = 0; used > 0; at += WIDTH) {
      if (table[at] != 0) {
        drain.take(table[at], table[at + FIRST_TRIAL], table[at + COUNT]);
        table[at] = 0;
        used--;
      }
    }
  }

  private void countFrom(int home, long brief, long trial) {
    int at = home;
    while (table[at] != brief && table[at] != 0) {
      at = (at + WIDTH) % table.length;
    }
    if (table[at] == brief) {
      table[at + COUNT]++;
      return;
    }
    table[at] = brief;
    table[at + COUNT] = 1;
    table[at + FIRST_TRIAL] = trial;
    if (++used == PLACES / 2) {
      drain();
    }
  }
}
