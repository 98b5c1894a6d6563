package dev.azar.sim.internal.report;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.azar.kernel.Names;
import dev.azar.sim.Contrast;
import dev.azar.sim.Difference;
import dev.azar.sim.Estimate;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Writes the result of {@code compare} in each format. */
public record CompareFindings(
    Evidence before, Evidence after, List<String> changes, Contrast contrast, String command)
    implements Findings {
  /** Pairing is mentioned only if it saves at least this factor of trials. */
  private static final double NOTABLE_SAVING = 1.5;

  @Override
  public String table() {
    StringJoiner sections =
        new StringJoiner("\n\n")
            .add(ResultTable.heading(contrast.before()) + "\nchanged: " + changed())
            .add(metrics().toString());
    if (!contrast.groups().isEmpty()) {
      sections.add(groups() + "\nA * marks a real difference.");
    }
    remarks().forEach(sections::add);
    events().ifPresent(events -> sections.add(events.text()));
    return sections.toString();
  }

  @Override
  public Map<String, Object> json() {
    Map<String, Object> root = ResultData.heading(contrast.before());
    root.put("changes", changes);
    root.put("packAfter", PackText.of(contrast.after()).json());
    root.putAll(sides(contrast.before().metrics(), contrast.after().metrics(), contrast.metrics()));
    root.put(
        "groups",
        Maps.toMap(
            Sets.union(contrast.before().groups().keySet(), contrast.after().groups().keySet()),
            group ->
                sides(
                    contrast.before().groups().getOrDefault(group, ImmutableMap.of()),
                    contrast.after().groups().getOrDefault(group, ImmutableMap.of()),
                    contrast.groups().getOrDefault(group, ImmutableMap.of()))));
    events().ifPresent(events -> root.putAll(events.json()));
    return root;
  }

  @Override
  public List<List<String>> csv() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of("group", "metric", "before", "after", "difference", "low", "high", "n", "verdict"));
    contrast.metrics().values().forEach(difference -> rows.add(csvRow("", difference)));
    contrast
        .groups()
        .forEach(
            (group, row) ->
                row.values().forEach(difference -> rows.add(csvRow(group, difference))));
    List<Optional<Estimate>> estimates = new ArrayList<>();
    Stream.concat(Stream.of(contrast.metrics()), contrast.groups().values().stream())
        .flatMap(row -> row.values().stream())
        .forEach(difference -> estimates.add(Optional.of(difference.change())));
    for (List<String> row : events().map(EventComparison::csv).orElse(List.of())) {
      rows.add(row);
      estimates.add(Optional.empty());
    }
    return Caveats.appended(rows, "", estimates);
  }

  private Optional<EventComparison> events() {
    return EventComparison.of(contrast.before(), contrast.after());
  }

  @Override
  public HtmlReport page() {
    return new ComparePage(this).build();
  }

  String changed() {
    return Joiner.on(", ").join(changes);
  }

  TextTable metrics() {
    boolean anyExact =
        contrast.metrics().values().stream()
            .anyMatch(difference -> difference.change().exact().isPresent());
    TextTable table =
        new TextTable("lrrrllr")
            .row(
                "",
                "before",
                "after",
                "difference",
                "95% interval",
                "verdict",
                anyExact ? "exact" : "");
    for (Difference difference : contrast.metrics().values()) {
      Estimate change = difference.change();
      table.row(
          change.metric().label(),
          EstimateText.value(difference.before()),
          EstimateText.value(difference.after()),
          EstimateText.change(change),
          EstimateText.intervalOfChange(change),
          inWords(difference),
          change.exact().isPresent()
              ? EstimateText.signed(change, change.exact().getAsDouble())
              : "");
    }
    return table;
  }

  TextTable groups() {
    List<String> names = ResultTable.groupColumns(contrast.changes());
    TextTable table = new TextTable("lr").row(Lists.asList("group", names.toArray(String[]::new)));
    contrast
        .groups()
        .forEach(
            (group, row) -> {
              List<String> cells = Lists.newArrayList(group);
              names.forEach(
                  name ->
                      cells.add(
                          Optional.ofNullable(row.get(name))
                              .map(CompareFindings::starred)
                              .orElse("")));
              table.row(cells);
            });
    return table;
  }

  List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    Set<String> lone =
        Sets.difference(
            Sets.union(contrast.before().metrics().keySet(), contrast.after().metrics().keySet()),
            contrast.metrics().keySet());
    if (!lone.isEmpty()) {
      remarks.add("Measured on one side only: " + String.join(", ", lone) + ".");
    }
    Caveats.remark(contrast.before()).ifPresent(remark -> remarks.add("Before: " + remark));
    Caveats.remark(contrast.after()).ifPresent(remark -> remarks.add("After: " + remark));
    if (lone.isEmpty()
        && !contrast.metrics().isEmpty()
        && contrast.metrics().values().stream()
            .allMatch(difference -> difference.verdict() == Difference.Verdict.IDENTICAL)) {
      remarks.add("The change made no difference in any trial.");
    }
    contrast.metrics().values().stream()
        .limit(1)
        .filter(
            first -> !first.change().capped().any() && first.saving().orElse(0) >= NOTABLE_SAVING)
        .forEach(
            first ->
                remarks.add(
                    "For "
                        + first.change().metric().name()
                        + ", two separate runs would need "
                        + Figures.fixed(first.saving().orElseThrow(), 1)
                        + " times the trials for as narrow an interval."));
    return remarks;
  }

  static String inWords(Difference difference) {
    String way = difference.change().value() > 0 ? "higher" : "lower";
    return switch (difference.verdict()) {
      case IDENTICAL -> "no trial differed";
      case UNCLEAR ->
          difference.change().capped().any() ? "capped: cannot tell" : "could be chance";
      case LIKELY -> "probably " + way;
      case REAL -> "real: " + way;
    };
  }

  private static String starred(Difference difference) {
    Estimate change = difference.change();
    if (change.capped().any()
        && Caveats.bound(change).isEmpty()
        && difference.verdict() == Difference.Verdict.UNCLEAR) {
      return "capped  ";
    }
    return EstimateText.change(change)
        + EstimateText.margin(change)
        + (difference.verdict() == Difference.Verdict.REAL ? " *" : "  ");
  }

  private static Map<String, Object> sides(
      Map<String, Estimate> first,
      Map<String, Estimate> second,
      Map<String, Difference> differences) {
    return ImmutableMap.of(
        "before",
        ResultData.row(first),
        "after",
        ResultData.row(second),
        "difference",
        Maps.transformValues(differences, CompareFindings::fields));
  }

  private static Map<String, Object> fields(Difference difference) {
    Map<String, Object> fields = ResultData.fields(difference.change());
    fields.put("verdict", Names.of(difference.verdict()));
    fields.put("differing", difference.differing());
    difference.saving().ifPresent(saving -> fields.put("saving", saving));
    return fields;
  }

  private static List<String> csvRow(String group, Difference difference) {
    return ImmutableList.<String>builder()
        .add(
            group,
            difference.change().metric().name(),
            Figures.plain(difference.before().value()),
            Figures.plain(difference.after().value()))
        .addAll(
            ResultData.cells(
                Optional.of(difference.change()), List.of("value", "low", "high", "n")))
        .add(Names.of(difference.verdict()))
        .build();
  }
}
