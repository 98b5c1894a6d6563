package dev.azar.sim.internal.report;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.azar.sim.Estimate;
import dev.azar.sim.Result;
import dev.azar.sim.output.Explanation.Occurrence;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.TextTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;

/** Writes what {@code compare --explain} found on its two sides, in each format. */
record EventComparison(EventBreakdown before, EventBreakdown after) {
  static Optional<EventComparison> of(Result before, Result after) {
    return before
        .explanation()
        .flatMap(
            first ->
                after
                    .explanation()
                    .map(
                        second ->
                            new EventComparison(
                                new EventBreakdown(first), new EventBreakdown(second))));
  }

  /** Returns one table, in which each figure goes from before to after. */
  TextTable table() {
    String metric = before.found().metric().name();
    Map<String, Occurrence> first = byLabel(before);
    Map<String, Occurrence> second = byLabel(after);
    TextTable table =
        new TextTable("lr").row("event", "in a trial", metric + " with it", metric + " without");
    for (String label : new TreeSet<>(Sets.union(first.keySet(), second.keySet()))) {
      Function<Function<Optional<Occurrence>, String>, String> both =
          cell ->
              cell.apply(Optional.ofNullable(first.get(label)))
                  + " → "
                  + cell.apply(Optional.ofNullable(second.get(label)));
      table.row(
          label,
          both.apply(
              side -> side.map(its -> EventBreakdown.perTrial(its.perTrial().value())).orElse("0")),
          both.apply(
              side -> side.flatMap(Occurrence::with).map(EstimateText::value).orElse("none")),
          both.apply(
              side -> side.flatMap(Occurrence::without).map(EstimateText::value).orElse("none")));
    }
    return table;
  }

  List<String> remarks() {
    List<String> never =
        before.found().never().stream().filter(after.found().never()::contains).toList();
    String caution =
        "With and without is association, not cause. Only what moves from before to after comes of the change.";
    if (table().rows().size() == 1 && never.isEmpty()) {
      return List.of("The trials reported no events.");
    }
    return never.isEmpty()
        ? List.of(caution)
        : List.of("Never happened on either side: " + String.join(", ", never) + ".", caution);
  }

  String text() {
    return "Events, before → after\n" + table() + "\n" + String.join("\n", remarks());
  }

  Map<String, Object> json() {
    Map<String, Object> first = before.events();
    Map<String, Object> second = after.events();
    return ImmutableMap.of(
        "events",
        Maps.toMap(
            new TreeSet<>(Sets.union(first.keySet(), second.keySet())),
            kind ->
                ImmutableMap.of(
                    "before",
                    first.getOrDefault(kind, EventBreakdown.never()),
                    "after",
                    second.getOrDefault(kind, EventBreakdown.never()))),
        "explain",
        before.about(
            ImmutableMap.of("before", before.found().never(), "after", after.found().never())));
  }

  /** Returns further rows for a comparison's CSV. They fill only the columns before and after. */
  List<List<String>> csv() {
    Map<String, Estimate> first = before.estimates();
    Map<String, Estimate> second = after.estimates();
    return new TreeSet<>(Sets.union(first.keySet(), second.keySet()))
        .stream()
            .map(
                name ->
                    List.of("", name, value(first, name), value(second, name), "", "", "", "", ""))
            .toList();
  }

  private static String value(Map<String, Estimate> estimates, String name) {
    Estimate estimate = estimates.get(name);
    return estimate == null ? "" : Figures.plain(estimate.value());
  }

  private static Map<String, Occurrence> byLabel(EventBreakdown side) {
    return Maps.transformValues(
        Maps.uniqueIndex(side.lines(), EventBreakdown.Line::label), EventBreakdown.Line::counted);
  }
}
