package dev.azar.loot;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The English of refusals, faults and reports, which have no reader to ask. */
final class LootText {
  private static final int MOST_NAMED = 4;

  private LootText() {}

  static String percent(int ppm) {
    return BigDecimal.valueOf(ppm, 4).stripTrailingZeros().toPlainString() + "%";
  }

  static String onlyOneOrTen() {
    return "You can pull once, or ten times.";
  }

  static String goal(Goal goal) {
    List<String> parts = new ArrayList<>();
    String prefix = goal.kind() == Goal.Kind.FEATURED ? "featured " : "";
    goal.left().forEach((id, copies) -> parts.add(copies + " × " + prefix + id));
    if (parts.size() <= MOST_NAMED) {
      return parts.isEmpty() ? "nothing" : String.join(", ", parts);
    }
    int copies = goal.left().values().stream().mapToInt(Integer::intValue).sum();
    return (copies == parts.size() ? "" : copies + " copies of ")
        + (parts.size() + " items of " + goal.tier());
  }
}
