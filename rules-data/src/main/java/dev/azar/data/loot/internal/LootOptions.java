package dev.azar.data.loot.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.primitives.Ints;
import dev.azar.data.BadInputException;
import dev.azar.data.Help;
import dev.azar.kernel.Default;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Rng;
import dev.azar.loot.Goal;
import dev.azar.loot.LootAnalysis;
import dev.azar.loot.LootSetup;
import dev.azar.loot.LootTable;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** What a player pulls for, and the pity that they start with. */
public record LootOptions(
    @Help(value = LootOptions.GOAL, label = "GOAL") Optional<String> goal,
    @Help(value = LootOptions.COPIES, label = "N") @Default("1") int copies,
    @Help(value = LootOptions.SINCE, label = "TIER=N") ImmutableList<String> since,
    @Help(value = LootOptions.MISSED, label = "TIER=N") ImmutableList<String> missed) {
  /** The help for {@code --goal}. */
  public static final String GOAL =
      "What to pull for: TIER, TIER:featured, ITEM or TIER:all. Default: the best tier, featured if it has that.";

  /** The help for {@code --copies}. */
  public static final String COPIES = "How many of it.";

  /** The help for {@code --since}. */
  public static final String SINCE = "Pulls already made since a tier dropped: five=70,four=3.";

  /** The help for {@code --missed}. */
  public static final String MISSED = "A tier's drops in a row that were not featured: five=1.";

  /**
   * Returns the setup on this table. It throws a {@link BadInputException} that names the option if
   * something is unknown, or if the goal can never drop.
   */
  public LootSetup setup(LootTable table) {
    try {
      LootSetup setup =
          new LootSetup(
              goal.map(text -> Goal.parse(table, text, copies))
                  .orElseGet(() -> Goal.best(table, copies)),
              counts("since", since),
              counts("missed", missed));
      LootAnalysis.of(table).checkReachable(setup.goal(), setup.start(table, Rng.of(0)));
      return setup;
    } catch (InvalidValueException e) {
      throw new BadInputException(
          e.faults().stream().map(fault -> "--" + fault).collect(joining("\n")), e);
    }
  }

  private static ImmutableSortedMap<String, Integer> counts(String option, List<String> given) {
    SortedMap<String, Integer> counts = new TreeMap<>();
    for (String pair : Splitter.on(',').omitEmptyStrings().split(String.join(",", given))) {
      List<String> parts = Splitter.on('=').trimResults().splitToList(pair);
      Integer count = parts.size() == 2 ? Ints.tryParse(parts.get(1)) : null;
      if (count == null) {
        throw new BadInputException(
            "--" + option + ": \"" + pair + "\" is not TIER=N, with a whole number for N.");
      }
      if (counts.put(parts.get(0), count) != null) {
        throw new BadInputException("--" + option + ": names " + parts.get(0) + " twice.");
      }
    }
    return ImmutableSortedMap.copyOfSorted(counts);
  }
}
