package dev.azar.limbo;

import dev.azar.kernel.Rng;
import org.pcollections.PSortedMap;

/**
 * The part of a {@link Limbo} that every step reads: one small row of a host's database. It holds
 * the world's secret seed. The queue is in it, since those who wait are all too far apart for each
 * other, and so are few.
 */
public record LimboHeader(
    Rng rng,
    long nowMillis,
    long runs,
    long tickets,
    PSortedMap<Integer, Integer> activeByCircle,
    int recentDeaths,
    PSortedMap<Long, Entrant> queue) {
  /** Returns the header of this world. */
  static LimboHeader of(Limbo limbo) {
    return new LimboHeader(
        limbo.rng(),
        limbo.nowMillis(),
        limbo.runs(),
        limbo.tickets(),
        limbo.activeByCircle(),
        limbo.recentDeaths(),
        limbo.queue());
  }
}
