package dev.azar.fishing;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Faults;
import java.util.function.ToIntFunction;

/** Turns luck into odds: linear between rungs, each cell rounded down, flat beyond the ends. */
record LuckLadder<R>(ImmutableList<R> rungs, ToIntFunction<R> luckOf) {
  int at(int luck, ToIntFunction<R> cell) {
    R below = rungs.get(0);
    if (luck <= luckOf.applyAsInt(below)) {
      return cell.applyAsInt(below);
    }
    for (R above : rungs) {
      long toGo = (long) luckOf.applyAsInt(above) - luck;
      if (toGo > 0) {
        long climbed = (long) luck - luckOf.applyAsInt(below);
        return (int)
            ((cell.applyAsInt(below) * toGo + cell.applyAsInt(above) * climbed) / (toGo + climbed));
      }
      below = above;
    }
    return cell.applyAsInt(below);
  }

  void check(String key, Faults faults) {
    faults.check(!rungs.isEmpty(), key, "has no rung. Add one.");
    for (int i = 1; i < rungs.size(); i++) {
      int before = luckOf.applyAsInt(rungs.get(i - 1));
      int own = luckOf.applyAsInt(rungs.get(i));
      faults.check(
          own > before,
          key + "[" + i + "].luck",
          "is %s, but the rung before is at %s. Put the rungs in order of rising luck.",
          own,
          before);
    }
  }

  static void checkRung(int luck, ImmutableMap<String, Integer> cells) {
    Faults faults = new Faults().range("luck", luck, 0, 1_000_000_000);
    cells.forEach((name, ppm) -> faults.range(name, ppm, 0, Draws.MILLION));
    long sum = cells.values().stream().mapToLong(Integer::longValue).sum();
    faults
        .check(
            sum <= Draws.MILLION || !faults.isEmpty(),
            "luck",
            "the odds at luck %s sum to %s, above a million. Take %s off them.",
            luck,
            sum,
            sum - Draws.MILLION)
        .throwIfAny();
  }
}
