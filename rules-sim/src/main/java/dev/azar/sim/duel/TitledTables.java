package dev.azar.sim.duel;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.azar.sim.cli.Format;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.JsonText;
import dev.azar.sim.text.Plain;
import dev.azar.sim.text.TextTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Titled tables that a command prints for people, for programs or for a spreadsheet. */
final class TitledTables {
  private final List<Section> sections = new ArrayList<>();

  /** A cell is a number or text. The columns' names are also the keys in JSON. */
  record Section(String key, String title, List<String> columns, List<List<Object>> rows) {
    void add(Object... cells) {
      rows.add(List.of(cells));
    }
  }

  Section section(String key, String title, String... columns) {
    Section section = new Section(key, title, List.of(columns), new ArrayList<>());
    sections.add(section);
    return section;
  }

  /** JSON keeps the sections that have no row; the other formats leave them out. */
  String in(Format format) {
    if (format == Format.JSON) {
      Map<String, Object> all = new LinkedHashMap<>();
      sections.forEach(
          section ->
              all.put(
                  section.key(),
                  Lists.transform(section.rows(), row -> keyed(section.columns(), row))));
      return JsonText.of(all);
    }
    return sections.stream()
        .filter(section -> !section.rows().isEmpty())
        .map(section -> format == Format.CSV ? csv(section) : table(section))
        .collect(joining("\n\n"));
  }

  private static Map<String, Object> keyed(List<String> columns, List<Object> row) {
    Map<String, Object> keyed = new LinkedHashMap<>();
    for (int column = 0; column < columns.size(); column++) {
      keyed.put(columns.get(column), row.get(column));
    }
    return keyed;
  }

  private static String csv(Section section) {
    return Stream.concat(
            Stream.of(section.columns()),
            section.rows().stream()
                .map(
                    row ->
                        Lists.transform(
                            row,
                            cell ->
                                cell instanceof Double share
                                    ? Figures.plain(share)
                                    : cell.toString())))
        .map(Plain::csvRow)
        .collect(joining("\n"));
  }

  private static String table(Section section) {
    String alignment =
        section.rows().get(0).stream()
            .map(cell -> cell instanceof Number ? "r" : "l")
            .collect(joining());
    TextTable table = new TextTable(alignment).row(section.columns());
    section
        .rows()
        .forEach(
            row ->
                table.row(
                    Lists.transform(
                        row,
                        cell ->
                            cell instanceof Double share
                                ? Figures.percent(share, 2)
                                : cell.toString())));
    return (section.title().isEmpty() ? "" : section.title() + "\n") + table;
  }
}
