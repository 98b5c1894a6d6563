package dev.azar.cue;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Default;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Rng;

/**
 * A burst of particles. Each is a function of the seed and the time, so frames may be skipped, or
 * drawn in any order. Lengths are in the client's own unit, with y upwards.
 *
 * @param speed the fastest launch, a second
 * @param variety from 0 to 1: how far below the most a particle's speed and life may fall
 * @param direction of the launch, in degrees anticlockwise from the x axis
 * @param spread the whole width of the cone, in degrees
 * @param gravity the pull downwards, a second squared
 */
public record Burst(
    String id,
    int count,
    int lifeMillis,
    double speed,
    @Default("0.5") double variety,
    @Default("90") double direction,
    @Default("360") double spread,
    @Default("0") double gravity) {
  /** A particle's number, its place from the origin, and the share of its life that has passed. */
  public record Particle(int index, double x, double y, double age) {}

  /** Checks the bounds. */
  public Burst {
    new Faults()
        .range("count", count, 1, 100_000)
        .range("lifeMillis", lifeMillis, 1, 3_600_000)
        .check(variety >= 0 && variety <= 1, "variety", "must be from 0 to 1, but is %s.", variety)
        .check(spread >= 0 && spread <= 360, "spread", "must be from 0 to 360, but is %s.", spread)
        .throwIfAny();
  }

  /** The particles alive this long after the burst; none before it. */
  public ImmutableList<Particle> at(Rng seed, long millis) {
    ImmutableList.Builder<Particle> alive = ImmutableList.builder();
    double seconds = millis / 1000.0;
    for (int i = 0; i < count && millis >= 0 && millis < lifeMillis; i++) {
      Draws draws = seed.fork(i).draws();
      double life = lifeMillis * (1 - variety * fraction(draws));
      if (millis < life) {
        double way = speed * (1 - variety * fraction(draws)) * seconds;
        double angle = StrictMath.toRadians(direction + spread * (fraction(draws) - 0.5));
        double drop = gravity * seconds * seconds / 2;
        alive.add(
            new Particle(
                i, way * StrictMath.cos(angle), way * StrictMath.sin(angle) - drop, millis / life));
      }
    }
    return alive.build();
  }

  private static double fraction(Draws draws) {
    return (draws.nextLong() >>> 11) * 0x1p-53;
  }
}
