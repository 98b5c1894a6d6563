package dev.azar.sim.loot.internal;

import com.google.common.collect.ImmutableList;
import dev.azar.data.Help;
import dev.azar.data.loot.internal.LootOptions;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import dev.azar.loot.LootSetup;
import dev.azar.loot.LootTable;
import dev.azar.sim.text.Figures;
import java.util.Optional;

/** The options of the {@code loot} scenario. */
public record LootQuestion(
    @Help(value = LootOptions.GOAL, label = "GOAL") Optional<String> goal,
    @Help(value = LootOptions.COPIES, label = "N") @Default("1") int copies,
    @Help(value = LootOptions.SINCE, label = "TIER=N") ImmutableList<String> since,
    @Help(value = LootOptions.MISSED, label = "TIER=N") ImmutableList<String> missed,
    @Help(value = "Adds reached, the chance to be done within so many pulls.", label = "N")
        Optional<Integer> within) {
  /** A trial stops here, and counts as capped. */
  static final int MOST_PULLS = 10_000_000;

  /** Checks what can be checked without a pack. */
  public LootQuestion {
    new Faults().range("within", within.orElse(0), 0, MOST_PULLS).throwIfAny();
  }

  LootSetup setup(LootTable table) {
    return new LootOptions(goal, copies, since, missed).setup(table);
  }

  static String reachedLabel(int within) {
    return "Done within " + Figures.count(within) + (within == 1 ? " pull" : " pulls");
  }

  static String pullsLabel(LootSetup setup) {
    return "Pulls for " + setup.goal().describe();
  }

  static String costLabel() {
    return "Cost of those pulls";
  }

  static String shareLabel(String tier) {
    return "Long-run share of " + tier;
  }
}
