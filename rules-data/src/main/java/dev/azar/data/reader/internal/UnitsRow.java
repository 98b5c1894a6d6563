package dev.azar.data.reader.internal;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.azar.data.Vocabulary;
import dev.azar.kernel.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads a row of units under a table's header. The row cannot simply be skipped: 7.4 under "%" is
 * not 7.4 parts in a million, and 2 under "kg" is not 2 grams.
 */
final class UnitsRow {
  private static final CharMatcher BRACKETS = CharMatcher.anyOf("()[] ");
  private static final Pattern NUMBER = Pattern.compile("[-+−]?[.,]?[0-9][0-9.,]*");
  private static final ImmutableSet<String> COUNTS =
      ImmutableSet.of(
          "cards", "coins", "copies", "count", "hp", "lp", "number", "points", "pts", "text",
          "turns");

  /** Maps each unit that has a scale to the word that its column's name must contain. */
  private static final ImmutableMap<String, String> SCALES =
      ImmutableMap.<String, String>builder()
          .put("g", "grams")
          .put("grams", "grams")
          .put("kg", "kilograms")
          .put("ms", "millis")
          .put("s", "seconds")
          .put("sec", "seconds")
          .put("seconds", "seconds")
          .put("min", "minutes")
          .put("minutes", "minutes")
          .put("h", "hours")
          .put("hours", "hours")
          .put("ppm", "ppm")
          .buildOrThrow();

  private UnitsRow() {}

  /** Removes the row of units, if there is one, and adds "%" to each number that was under it. */
  static Sheet applied(Sheet sheet, Reading reading) {
    if (sheet.rows().size() < 2 || !areUnits(sheet, reading.vocabulary())) {
      return sheet;
    }
    Sheet.Row units = sheet.rows().get(0);
    reading.passedOver(units, "units");
    for (int column = 0; column < units.cells().size(); column++) {
      String name = sheet.header().cell(column);
      String scale = SCALES.getOrDefault(Names.folded(units.cell(column)), "");
      if (!name.startsWith("#") && !Names.folded(name).contains(scale)) {
        reading.fault(
            units.place(),
            ("\"" + name + "\" is not counted in " + units.cell(column) + ".")
                + " Write its numbers in the column's own unit, and empty this cell.");
      }
    }
    return new Sheet(
        sheet.delimiter(),
        sheet.header(),
        sheet.rows().stream().skip(1).map(row -> withPercentSigns(row, units)).toList());
  }

  /** Whether the first row holds only units, at least one of which stands above a number. */
  private static boolean areUnits(Sheet sheet, Vocabulary vocabulary) {
    Sheet.Row first = sheet.rows().get(0);
    return IntStream.range(0, first.cells().size())
            .allMatch(column -> isUnit(first.cell(column), sheet.header().cell(column), vocabulary))
        && sheet.rows().stream().skip(1).anyMatch(row -> hasNumberUnder(first, row));
  }

  private static boolean isUnit(String cell, String column, Vocabulary vocabulary) {
    String word = Names.folded(cell);
    return word.isEmpty()
        || COUNTS.contains(word)
        || vocabulary.units().stream().map(Names::folded).anyMatch(word::equals)
        || SCALES.containsKey(word)
        || (word.length() > 3 && Names.folded(column).endsWith(word) && !cell.equals(column));
  }

  private static boolean hasNumberUnder(Sheet.Row units, Sheet.Row row) {
    return IntStream.range(0, row.cells().size())
        .anyMatch(i -> !units.cell(i).isEmpty() && NUMBER.matcher(row.cell(i)).lookingAt());
  }

  private static Sheet.Row withPercentSigns(Sheet.Row row, Sheet.Row units) {
    List<String> cells = new ArrayList<>(row.cells());
    for (int i = 0; i < cells.size(); i++) {
      if (BRACKETS.trimFrom(units.cell(i)).equals("%") && NUMBER.matcher(cells.get(i)).matches()) {
        cells.set(i, cells.get(i) + "%");
      }
    }
    return new Sheet.Row(row.place(), cells);
  }
}
