package dev.azar.coliseum;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;

/** The mean level of some creatures, as an exact fraction. */
public record MeanLevel(long sum, long count) {
  /** Checks that there is a creature. */
  public MeanLevel {
    checkArgument(count > 0, "a mean level needs a creature");
  }

  /** The mean of these creatures, of which there must be one. */
  public static MeanLevel of(List<Creature> creatures) {
    return new MeanLevel(creatures.stream().mapToLong(Creature::level).sum(), creatures.size());
  }

  /** The nearest level; halves round up. */
  public int rounded() {
    return (int) ((2 * sum + count) / (2 * count));
  }

  /** The mean of the two means, whatever the sizes of the teams. */
  MeanLevel midwayTo(MeanLevel other) {
    return new MeanLevel(sum * other.count + other.sum * count, 2 * count * other.count);
  }

  /** Whether the two differ by at most so many levels, or so many percent of the higher. */
  public boolean isNear(MeanLevel other, int levels, int percent) {
    long mine = sum * other.count;
    long theirs = other.sum * count;
    long gap = Math.abs(mine - theirs);
    return gap <= levels * count * other.count || 100 * gap <= percent * Math.max(mine, theirs);
  }
}
