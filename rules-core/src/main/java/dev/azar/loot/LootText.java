package dev.azar.loot;

import static dev.azar.kernel.Draws.MILLION;

import com.google.common.base.Strings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** All that a player of {@code loot} reads. */
final class LootText {
  private static final int MOST_NAMED = 4;

  private LootText() {}

  static String percent(int ppm) {
    return BigDecimal.valueOf(ppm, 4).stripTrailingZeros().toPlainString() + "%";
  }

  static String onlyOneOrTen() {
    return "You can pull once, or ten times.";
  }

  static String explain(Pull pull, LootPack pack) {
    return "costs " + (long) pull.times() * pack.cost();
  }

  static String tell(Drop drop) {
    String tier = drop.featured() ? "featured " + drop.tier() : drop.tier();
    return "You get " + drop.item().map(item -> item + " (" + tier + ")").orElse(tier) + ".";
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

  static String draw(LootView view, LootPack pack) {
    List<String> lines = new ArrayList<>();
    lines.add(
        ("Pulls: " + view.pulls() + ". Spent: " + view.spent() + ". ")
            + (view.goal().isReached()
                ? "You have all that you pulled for."
                : "Still to get: " + goal(view.goal()) + "."));
    if (!view.goal().isReached()) {
      lines.add("Your next pull (type \"pull\", or \"pull 10\"):");
      int width = view.tiers().stream().mapToInt(row -> row.tier().length()).max().orElse(0);
      for (int i = 0; i < view.tiers().size(); i++) {
        LootView.Row row = view.tiers().get(i);
        lines.add(
            ("  " + Strings.padEnd(row.tier(), width, ' '))
                + Strings.padStart(percent(row.chancePpm()), 10, ' ')
                + pity(row, pack.tiers().get(i)));
      }
    }
    return String.join("\n", lines);
  }

  private static String pity(LootView.Row row, Tier tier) {
    List<String> notes = new ArrayList<>();
    if (tier.hardAt().isPresent()) {
      notes.add("pity " + row.since() + " of " + tier.hardAt().getAsInt());
    } else if (tier.softFrom().isPresent()) {
      notes.add("pity " + row.since());
    }
    if (tier.featured().isPresent()) {
      notes.add(
          row.featuredPpm() == MILLION
              ? "featured for certain"
              : percent(row.featuredPpm()) + " featured");
    }
    return notes.isEmpty() ? "" : "  " + String.join(", ", notes);
  }
}
