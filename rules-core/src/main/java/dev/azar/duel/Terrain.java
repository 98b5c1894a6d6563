package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;

/**
 * A row of {@code terrains.csv}.
 *
 * @param id its number, from 1 to 63
 * @param aliases other names for it
 * @param helps the types that gain the amount in ATK and DEF
 * @param hinders the types that lose it
 */
public record Terrain(
    int id,
    String name,
    ImmutableList<String> aliases,
    ImmutableList<String> helps,
    ImmutableList<String> hinders,
    @Default("500") int amount) {
  /** The number of no terrain. */
  public static final int NONE = 0;

  static final int LAST_ID = 63;

  /** Checks the bounds. */
  public Terrain {
    new Faults()
        .range("id", id, 1, LAST_ID)
        .range("amount", amount, 0, DuelLimits.MOST_STAT)
        .throwIfAny();
  }
}
