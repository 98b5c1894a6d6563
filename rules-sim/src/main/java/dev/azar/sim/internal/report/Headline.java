package dev.azar.sim.internal.report;

import dev.azar.sim.Estimate;
import dev.azar.sim.Result;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Writes the sentences that a report leads with. */
final class Headline {
  private Headline() {}

  /** Returns the first metric, and how it differs between the groups. */
  static String of(Result result) {
    if (result.metrics().isEmpty()) {
      return "No trial measured anything.";
    }
    Estimate first = result.metrics().values().asList().get(0);
    Map<String, Estimate> groups = new LinkedHashMap<>();
    result
        .groups()
        .keySet()
        .forEach(
            group ->
                result
                    .find(group + "/" + first.metric().name())
                    .ifPresent(its -> groups.put(group, its)));
    return (first.metric().label() + ": " + EstimateText.withMargin(first) + ".\n")
        + (groups.size() < 2
            ? ""
            : range(groups, "for")
                .map(range -> "It runs " + range + ".")
                .orElse("The groups do not clearly differ."));
  }

  /**
   * Returns words such as "from 10% for pawn to 60% for queen". It is empty if the intervals of
   * those two overlap.
   */
  static Optional<String> range(Map<String, Estimate> estimates, String preposition) {
    Comparator<Map.Entry<String, Estimate>> byValue =
        Map.Entry.comparingByValue(Comparator.comparingDouble(Estimate::value));
    Map.Entry<String, Estimate> least = Collections.min(estimates.entrySet(), byValue);
    Map.Entry<String, Estimate> most = Collections.max(estimates.entrySet(), byValue);
    return gap(least.getValue(), most.getValue()) > 0
        ? Optional.of(
            String.join(
                " ",
                "from",
                EstimateText.value(least.getValue()),
                preposition,
                least.getKey(),
                "to",
                EstimateText.value(most.getValue()),
                preposition,
                most.getKey()))
        : Optional.empty();
  }

  /** Returns the space between what two estimates allow. It is negative if they overlap. */
  static double gap(Estimate one, Estimate other) {
    return Math.max(
        one.possible().low() - other.possible().high(),
        other.possible().low() - one.possible().high());
  }
}
