package dev.azar.data.text;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.InputFile;
import dev.azar.data.reader.internal.Location;
import dev.azar.data.reader.internal.Reading;
import dev.azar.data.reader.internal.Sheet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A table of texts: the columns {@code key} and {@code en}, and one for each other language.
 *
 * @param language the tag of its last language column other than English, if it has one
 */
record TextFile(String name, String language, ImmutableList<Row> rows) {
  static final String ENGLISH = "en";
  static final String PACK_PREFIX = "pack.";
  static final String FORMAT_KEY = "format";
  static final String FORMAT = "1";

  private static final String KEY = "key";
  private static final Pattern TAG = Pattern.compile("[a-z]{2,3}(-[a-z0-9]{2,8})*");

  /** One text, by the tag of each language that has it. */
  record Row(Location place, String key, ImmutableMap<String, String> texts) {
    String english() {
      return texts.getOrDefault(ENGLISH, "");
    }

    /** Returns the text in a language; {@code es} also serves {@code es-mx}. */
    Optional<String> in(String tag) {
      return Optional.ofNullable(texts.get(tag))
          .or(() -> Optional.ofNullable(texts.get(Locale.forLanguageTag(tag).getLanguage())));
    }

    boolean isOfAPack() {
      return key.startsWith(PACK_PREFIX);
    }

    /** Events hold a pack's text and not its place, so that text is what finds the row. */
    String identity() {
      return isOfAPack() ? PACK_PREFIX + english() : key;
    }
  }

  /** Reads a table, or throws with every fault in its shape. It does not parse the messages. */
  static TextFile read(InputFile file) {
    Reading reading = new Reading();
    Optional<Sheet> sheet = Sheet.read(file, reading);
    reading.giveWarnings();
    reading.throwIfFaulty();
    Sheet.Row header = sheet.orElseThrow().header();
    List<String> columns = columns(header, reading);
    Map<String, Row> rows = new LinkedHashMap<>();
    for (Sheet.Row cells : sheet.orElseThrow().rows()) {
      if (!cells.cells().equals(header.cells())) {
        row(cells, columns, reading).ifPresent(row -> add(row, rows, reading));
      }
    }
    reading.throwIfFaulty();
    String last =
        columns.stream()
            .filter(column -> isTag(column) && !column.equals(ENGLISH))
            .reduce((a, b) -> b)
            .orElse(ENGLISH);
    return new TextFile(file.name(), last, ImmutableList.copyOf(rows.values()));
  }

  /** Returns a language tag as it is compared here: {@code pt_BR} becomes {@code pt-br}. */
  static String normalised(String tag) {
    return Ascii.toLowerCase(tag).replace('_', '-');
  }

  static boolean isTag(String tag) {
    if (!TAG.matcher(tag).matches() || tag.equals(KEY)) {
      return false;
    }
    String language = tag.replaceFirst("-.*", "");
    return language.length() == 3 || Set.of(Locale.getISOLanguages()).contains(language);
  }

  private static List<String> columns(Sheet.Row header, Reading reading) {
    List<String> columns = header.cells().stream().map(TextFile::normalised).toList();
    if (!columns.contains(KEY) || !columns.contains(ENGLISH)) {
      throw reading.fatal(
          header.place(),
          "a file of texts has the columns key and en, then one for each language, such as fr."
              + " Start one with: azar pack texts GAME FILE --to fr");
    }
    for (int i = 0; i < columns.size(); i++) {
      String column = columns.get(i);
      if (column.isEmpty() || column.startsWith("#")) {
        continue;
      }
      if (columns.indexOf(column) < i) {
        reading.fault(header.place(), "the column \"" + column + "\" is given twice. Keep one.");
      } else if (!column.equals(KEY) && !isTag(column)) {
        reading.fault(
            header.place(),
            String.format(
                "the column \"%s\" names no language. Use a tag such as fr or pt-BR, or \"#%1$s\" for notes.",
                header.cells().get(i)));
      }
    }
    reading.throwIfFaulty();
    return columns;
  }

  private static Optional<Row> row(Sheet.Row row, List<String> columns, Reading reading) {
    ImmutableMap.Builder<String, String> texts = ImmutableMap.builder();
    String key = "";
    for (int i = 0; i < row.cells().size(); i++) {
      String cell = row.cells().get(i);
      String column = i < columns.size() ? columns.get(i) : "";
      if (cell.isEmpty() || column.startsWith("#")) {
        continue;
      }
      if (column.isEmpty()) {
        reading.fault(
            row.place(),
            "\"" + cell + "\" is in no column. Name the column, or quote a text that has a comma.");
      } else if (column.equals(KEY)) {
        key = cell;
      } else {
        texts.put(column, cell);
      }
    }
    Row read = new Row(row.place(), key, texts.buildOrThrow());
    if (key.isEmpty() || read.english().isEmpty()) {
      reading.fault(row.place(), "a row needs its key and its English. Put them back.");
    } else if (!key.equals(FORMAT_KEY)) {
      return Optional.of(read);
    } else if (!read.english().equals(FORMAT)) {
      reading.fault(
          row.place(),
          "this Azar reads texts of format 1, not "
              + read.english()
              + ". A newer format needs a newer Azar.");
    }
    return Optional.empty();
  }

  /** Files of several games may be joined, so a row may come again if it says nothing else. */
  private static void add(Row row, Map<String, Row> rows, Reading reading) {
    Row earlier = rows.putIfAbsent(row.identity(), row);
    if (earlier == null) {
      return;
    }
    Map<String, String> merged = new LinkedHashMap<>(earlier.texts());
    row.texts()
        .forEach(
            (tag, text) -> {
              if (!merged.computeIfAbsent(tag, absent -> text).equals(text)) {
                reading.duplicate(
                    row.isOfAPack() ? row.english() : row.key(), row.place(), earlier.place());
              }
            });
    rows.put(row.identity(), new Row(earlier.place(), earlier.key(), ImmutableMap.copyOf(merged)));
  }
}
