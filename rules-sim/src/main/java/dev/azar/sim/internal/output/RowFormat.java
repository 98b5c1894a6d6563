package dev.azar.sim.internal.output;

import com.google.common.base.CharMatcher;
import dev.azar.sim.Metric;
import dev.azar.sim.internal.stats.CellLayout;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.JsonText;
import dev.azar.sim.text.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Writes a trial as one line of CSV or of JSON. A comparison has both sides on that line. */
final class RowFormat {
  private final boolean csv;
  private final List<Side> sides = new ArrayList<>();
  private final List<String> header = new ArrayList<>();
  private final String trialStart;

  /**
   * The columns of one experiment, each as the text that goes before its value.
   *
   * @param groups the text of each group, by its row
   * @param metrics for each metric, its value, and for a ratio its numerator and denominator too
   */
  private record Side(
      CellLayout layout,
      String prefix,
      String group,
      List<String> groups,
      List<List<String>> metrics,
      String capped) {}

  RowFormat(List<CellLayout> layouts, boolean csv) {
    this.csv = csv;
    boolean alone = layouts.size() == 1;
    String trial = alone ? own("trial", layouts.get(0)) : "trial";
    header.add(trial);
    this.trialStart = csv ? "" : "{" + JsonText.of(trial) + ":";
    for (int side = 0; side < layouts.size(); side++) {
      sides.add(side(layouts.get(side), alone ? "" : side == 0 ? "before." : "after."));
    }
  }

  /** Returns what the file starts with. */
  String header() {
    return csv ? Plain.csvRow(header.stream().map(RowFormat::oneLine).toList()) + "\n" : "";
  }

  void write(long trial, List<TrialRow> rows, StringBuilder line) {
    line.append(trialStart).append(trial);
    for (int side = 0; side < sides.size(); side++) {
      write(sides.get(side), rows.get(side), line);
    }
    line.append(csv ? "\n" : "}\n");
  }

  private void write(Side side, TrialRow row, StringBuilder line) {
    line.append(side.group()).append(side.groups().get(row.groupRow()));
    StringJoiner capped = null;
    for (int cell = 0; cell < side.metrics().size(); cell++) {
      List<String> starts = side.metrics().get(cell);
      if (!row.has(cell)) {
        for (String start : starts) {
          line.append(start).append(nothing());
        }
        continue;
      }
      long x = row.numerator(cell);
      if (starts.size() == 1) {
        line.append(starts.get(0)).append(x);
      } else {
        long y = row.denominator(cell);
        line.append(starts.get(0)).append(y == 0 ? nothing() : Figures.plain((double) x / y));
        line.append(starts.get(1)).append(x).append(starts.get(2)).append(y);
      }
      if (row.isCapped(cell)) {
        capped = capped == null ? new StringJoiner(" ") : capped;
        capped.add(side.layout().metricOf(cell).name());
      }
    }
    line.append(side.capped()).append(capped == null ? nothing() : text(capped.toString()));
    if (!csv) {
      writeWithinGroups(side, row, line);
    }
  }

  /** A trial that passes through groups may reach any of them, which fixed columns cannot hold. */
  private static void writeWithinGroups(Side side, TrialRow row, StringBuilder line) {
    CellLayout layout = side.layout();
    for (int cell = layout.metrics().size(); cell < layout.cells(); cell++) {
      if (row.has(cell)) {
        Metric metric = layout.metricOf(cell);
        String name = side.prefix() + layout.groupOf(cell).orElseThrow() + "/" + metric.name();
        boolean ratio = metric.kind() == Metric.Kind.RATIO;
        line.append(key(ratio ? name + ".num" : name)).append(row.numerator(cell));
        if (ratio) {
          line.append(key(name + ".den")).append(row.denominator(cell));
        }
      }
    }
  }

  private Side side(CellLayout layout, String prefix) {
    String group = column(prefix.equals("before.") ? "group" : prefix + own("group", layout));
    List<String> groups = new ArrayList<>(List.of(nothing()));
    layout.groups().forEach(name -> groups.add(text(name)));
    List<List<String>> metrics = new ArrayList<>();
    for (Metric metric : layout.metrics()) {
      String name = prefix + metric.name();
      metrics.add(
          metric.kind() == Metric.Kind.RATIO
              ? List.of(column(name), column(name + ".num"), column(name + ".den"))
              : List.of(column(name)));
    }
    String capped = column(prefix + own("capped", layout));
    return new Side(layout, prefix, group, groups, metrics, capped);
  }

  /** Adds a column, and returns the text that goes before each of its values. */
  private String column(String name) {
    header.add(name);
    return csv ? "," : key(name);
  }

  private String text(String value) {
    return csv ? Plain.csvRow(List.of(oneLine(value))) : JsonText.of(value);
  }

  private String nothing() {
    return csv ? "" : "null";
  }

  private static String key(String name) {
    return "," + JsonText.of(name) + ":";
  }

  /** A metric keeps its name, so a column of ours that has the same one takes a prefix. */
  private static String own(String name, CellLayout layout) {
    return layout.metrics().stream().anyMatch(metric -> metric.name().equals(name))
        ? "azar." + name
        : name;
  }

  /** A row is one line, so that a file that ends at a line's end holds whole rows. */
  private static String oneLine(String text) {
    return CharMatcher.anyOf("\r\n").replaceFrom(text, ' ');
  }
}
