package dev.azar.sim.internal.report;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import dev.azar.sim.Estimate;
import dev.azar.sim.output.Explanation;
import dev.azar.sim.output.Explanation.Occurrence;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.TextTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes what {@code --explain} found, in each format. */
record EventBreakdown(Explanation found) {
  private static final ImmutableSet<String> FIELDS =
      ImmutableSet.of("value", "low", "high", "n", "capped", "bound", "tooFewEvents");

  /** One line of the table: a kind of event, for one seat or for all. */
  record Line(String kind, String seat, Occurrence counted) {
    String label() {
      return seat.isEmpty() ? kind : kind + ", seat " + seat;
    }
  }

  /** Returns a line for each kind and seat. Seats are left out if there is only one. */
  List<Line> lines() {
    boolean seated =
        found.kinds().stream().flatMap(kind -> kind.seats().keySet().stream()).distinct().count()
            > 1;
    List<Line> lines = new ArrayList<>();
    for (Explanation.Kind kind : found.kinds()) {
      long ofSeats = kind.seats().values().stream().mapToLong(Occurrence::total).sum();
      if (!seated || ofSeats < kind.all().total()) {
        lines.add(new Line(kind.name(), "", kind.all()));
      }
      if (seated) {
        kind.seats().forEach((seat, its) -> lines.add(new Line(kind.name(), seat.toString(), its)));
      }
    }
    return lines;
  }

  TextTable table() {
    String metric = found.metric().name();
    List<Line> lines = lines();
    boolean seated = lines.stream().anyMatch(line -> !line.seat().isEmpty());
    TextTable table = new TextTable("lr");
    table.row(
        cells(
            seated,
            "event",
            "seat",
            "in a trial",
            "trials with it",
            metric + " with it",
            metric + " without"));
    for (Line line : lines) {
      Occurrence counted = line.counted();
      table.row(
          cells(
              seated,
              line.kind(),
              line.seat(),
              perTrial(counted.perTrial().value()),
              share(counted.trials()),
              counted.with().map(EstimateText::withMargin).orElse(""),
              counted.without().map(EstimateText::withMargin).orElse("")));
    }
    return table;
  }

  List<String> remarks() {
    if (found.kinds().isEmpty() && found.never().isEmpty()) {
      return List.of("The trials reported no events.");
    }
    return found.never().isEmpty()
        ? List.of(caution())
        : List.of("Never happened: " + String.join(", ", found.never()) + ".", caution());
  }

  /** Returns the table with its heading and its remarks, for a terminal. */
  String text(String heading) {
    return heading
        + (found.kinds().isEmpty() ? "" : "\n" + table())
        + "\n"
        + String.join("\n", remarks());
  }

  /** Returns the fields that an explanation adds to a result. */
  Map<String, Object> json() {
    return ImmutableMap.of("events", events(), "explain", about(found.never()));
  }

  /**
   * Returns further rows for a CSV table that starts with the columns {@code group} and {@code
   * metric}, as estimates by the name that goes in the second.
   */
  Map<String, Estimate> estimates() {
    Map<String, Estimate> rows = new LinkedHashMap<>();
    for (Line line : lines()) {
      String name = "event." + line.kind() + (line.seat().isEmpty() ? "" : "." + line.seat());
      rows.put(name, line.counted().perTrial());
      line.counted().with().ifPresent(with -> rows.put(name + ".with", with));
      line.counted().without().ifPresent(without -> rows.put(name + ".without", without));
    }
    return rows;
  }

  Map<String, Object> about(Object never) {
    return ImmutableMap.of("metric", found.metric().name(), "never", never, "note", caution());
  }

  Map<String, Object> events() {
    SortedMap<String, Object> events = new TreeMap<>();
    found.never().forEach(kind -> events.put(kind, never()));
    for (Explanation.Kind kind : found.kinds()) {
      Map<String, Object> fields = fields(kind.all());
      fields.put("seats", Maps.transformValues(kind.seats(), EventBreakdown::fields));
      events.put(kind.name(), fields);
    }
    return events;
  }

  static Map<String, Object> never() {
    return ImmutableMap.of("total", 0, "trials", 0, "perTrial", ImmutableMap.of("value", 0));
  }

  private static Map<String, Object> fields(Occurrence counted) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("total", counted.total());
    fields.put("trials", counted.trials());
    fields.put("perTrial", fields(counted.perTrial()));
    counted.with().ifPresent(with -> fields.put("with", fields(with)));
    counted.without().ifPresent(without -> fields.put("without", fields(without)));
    return fields;
  }

  private static Map<String, Object> fields(Estimate estimate) {
    return Maps.filterKeys(ResultData.fields(estimate), FIELDS::contains);
  }

  String caution() {
    return "This is association, not cause: an event may only come along with what moves "
        + found.metric().name()
        + ". To find a cause, change one thing with azar compare.";
  }

  private String share(long trials) {
    double share = (double) trials / found.trials();
    if (trials == found.trials()) {
      return "all";
    }
    return share < 0.0005 ? "<0.1%" : share >= 0.9995 ? ">99.9%" : Figures.percent(share, 1);
  }

  static String perTrial(double count) {
    return Figures.fixed(count, Math.max(2, Figures.decimalsFor(count)));
  }

  private static List<String> cells(boolean seated, String... all) {
    List<String> cells = new ArrayList<>(List.of(all));
    if (!seated) {
      cells.remove(1);
    }
    return cells;
  }
}
