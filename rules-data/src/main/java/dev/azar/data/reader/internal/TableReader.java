package dev.azar.data.reader.internal;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.kernel.Names;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads a table as a list with an entry for each row. An empty cell is a key left out, and a column
 * {@code effect.kind} is a key within a key. A column whose name starts with {@code #} is for
 * notes.
 */
public final class TableReader {
  private record Column(int index, List<String> path, NumberStyle style) {}

  private TableReader() {}

  public static Optional<Node> read(InputFile file, Reading reading) {
    ImmutableList.Builder<Node> entries = ImmutableList.builder();
    Sheet.read(file, reading)
        .map(sheet -> UnitsRow.applied(sheet, reading))
        .ifPresent(
            sheet -> {
              List<Column> columns = columns(sheet, reading);
              for (Sheet.Row row : sheet.rows()) {
                // Tables that were joined repeat their header.
                if (!row.cells().equals(sheet.header().cells())) {
                  checkEveryCellHasAColumn(row, sheet, reading);
                  entries.add(entry(row, columns, 0));
                }
              }
            });
    return Optional.of(new Node.Items(new Location(file.name(), 1), entries.build()));
  }

  /** Suggests a known column for a likely typo, and otherwise says how to mark notes. */
  static String remedyFor(String column, List<String> known) {
    String typed = Names.folded(column);
    return Names.nearest(column, known)
            .filter(near -> isSlipFor(typed, Names.folded(near)))
            .isPresent()
        ? Names.didYouMean(column, known)
        : (" If it holds notes, name it \"#" + column + "\".")
            + (" Else it must be one of " + String.join(", ", known) + ".");
  }

  /** Whether the typed name differs from the known one by a letter or two in one spot. */
  private static boolean isSlipFor(String typed, String name) {
    int start = Strings.commonPrefix(typed, name).length();
    int stray = typed.length() - start - Strings.commonSuffix(typed, name).length();
    return stray <= (start > 0 ? 2 : 1) && stray < typed.length();
  }

  private static List<Column> columns(Sheet sheet, Reading reading) {
    Location place = sheet.header().place();
    NumberStyle style =
        NumberStyle.ofTable(
            sheet.delimiter(), sheet.rows().stream().flatMap(row -> row.cells().stream()));
    BitSet withOtherWholes = new BitSet();
    for (Sheet.Row row : sheet.rows()) {
      for (int index = 0; index < row.cells().size(); index++) {
        if (NumberStyle.isOtherWhole(row.cell(index))) {
          withOtherWholes.set(index);
        }
      }
    }
    List<Column> columns = new ArrayList<>();
    Map<String, Integer> seen = new HashMap<>();
    for (int index = 0; index < sheet.header().cells().size(); index++) {
      String name = sheet.header().cells().get(index);
      List<String> path =
          name.startsWith("#") ? List.of() : Splitter.on('.').omitEmptyStrings().splitToList(name);
      ReadLimits.admitDepth(path.size(), place);
      Integer earlier = path.isEmpty() ? null : seen.putIfAbsent(Names.folded(name), index);
      if (earlier != null) {
        String both = "columns " + (earlier + 1) + " and " + (index + 1);
        reading.fault(place, both + " are both \"" + name + "\". Keep one.");
      } else if (!path.isEmpty()) {
        columns.add(
            new Column(
                index, path, new NumberStyle(style.decimalMark(), withOtherWholes.get(index))));
      }
    }
    return columns;
  }

  private static void checkEveryCellHasAColumn(Sheet.Row row, Sheet sheet, Reading reading) {
    for (int index = 0; index < row.cells().size(); index++) {
      if (!row.cells().get(index).isEmpty() && sheet.header().cell(index).isEmpty()) {
        int header = sheet.header().place().line();
        reading.fault(
            row.place(),
            String.format(
                "\"%s\" is in column %s, which has no name in the header at line %s. If a cell holds '%s', put it in quotes.",
                row.cell(index), index + 1, header, sheet.delimiter()));
        return;
      }
    }
  }

  /** Builds a node from a row's cells in these columns, whose paths agree up to this depth. */
  private static Node entry(Sheet.Row row, List<Column> columns, int depth) {
    Map<String, Node> fields = new LinkedHashMap<>();
    Map<String, List<Column>> nested = new LinkedHashMap<>();
    for (Column column : columns) {
      if (column.index() >= row.cells().size()) {
        break;
      }
      String text = row.cells().get(column.index());
      String key = column.path().get(depth);
      if (!text.isEmpty() && column.path().size() == depth + 1) {
        fields.put(key, new Node.Scalar(row.place(), text, column.style()));
      } else if (!text.isEmpty()) {
        nested.computeIfAbsent(Names.folded(key), unused -> new ArrayList<>()).add(column);
      }
    }
    nested
        .values()
        .forEach(
            within ->
                fields.merge(
                    within.get(0).path().get(depth),
                    entry(row, within, depth + 1),
                    TableReader::clash));
    return new Node.Fields(row.place(), ImmutableMap.copyOf(fields));
  }

  private static Node clash(Node single, Node nested) {
    throw new BadInputException(
        single.place()
            + ": a key is given both in a column of its own and in dotted ones. Keep one form.");
  }
}
