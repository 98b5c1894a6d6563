package dev.azar.data.reader.internal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The header and rows of a CSV file, without the titles, notes and totals around them. */
public record Sheet(char delimiter, Row header, List<Row> rows) {
  private static final String DELIMITERS = "\t;,";
  private static final Pattern DELIMITER_HINT = Pattern.compile("\"?sep=(.)\"?\\R");
  private static final Pattern COLUMN_NAME = Pattern.compile("[#\\p{L}][^,;\t|]*");
  private static final Pattern KEPT_AS_TEXT = Pattern.compile("=\"(.*)\"|'([0-9]+|[-=+@].*)");
  private static final CharMatcher BLANK =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\uFEFF\u200B\u001A"));
  private static final Pattern TOTAL =
      Pattern.compile("(?i)((sub|grand )?totals?|sum|suma|summe|gesamt):?");
  private static final CharMatcher LETTER = CharMatcher.forPredicate(Character::isLetter);
  private static final int ROWS_TO_JUDGE_BY = 30;
  private static final int MOST_COLUMNS = 20_000;

  /** One row. Its cells are trimmed, and empty cells at its end are dropped. */
  public record Row(Location place, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    int filled() {
      return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    boolean couldBeHeader() {
      return cells.stream().allMatch(cell -> cell.isEmpty() || COLUMN_NAME.matcher(cell).matches());
    }
  }

  /** Reads the table. If the file has no rows, it records a fault and returns empty. */
  public static Optional<Sheet> read(InputFile file, Reading reading) {
    String text = reading.limits().admit(file);
    Matcher hint = DELIMITER_HINT.matcher(text);
    boolean hinted = hint.lookingAt();
    String table = hinted ? "\n" + text.substring(hint.end()) : text;
    char delimiter = hinted ? hint.group(1).charAt(0) : guessDelimiter(file.name(), table);
    List<Row> rows = rows(file.name(), table, delimiter, Integer.MAX_VALUE, reading);
    if (rows.isEmpty()) {
      reading.fault(
          new Location(file.name(), 0), "it is empty. A table needs at least its header.");
      return Optional.empty();
    }
    int first = headerAmong(rows).orElse(0);
    if (first == rows.size() - 1) {
      // A last row with a cell too many would pass for the header of an empty table.
      first =
          IntStream.range(0, first)
              .filter(i -> rows.get(i).couldBeHeader() && rows.get(i).filled() > 1)
              .findFirst()
              .orElse(first);
    }
    return Optional.of(new Sheet(delimiter, rows.get(first), rows.subList(first + 1, rows.size())));
  }

  /** Returns the delimiter that gives the widest header. */
  private static char guessDelimiter(String file, String text) {
    char best = ',';
    int widest = 1;
    for (char delimiter : Lists.charactersOf(DELIMITERS)) {
      try {
        List<Row> rows = rows(file, text, delimiter, ROWS_TO_JUDGE_BY, new Reading());
        int width = headerAmong(rows).map(rows::get).map(Row::filled).orElse(0);
        if (width > widest) {
          best = delimiter;
          widest = width;
        }
      } catch (BadInputException pastALimit) {
        // A wrong delimiter can make one huge cell of many small ones.
      }
    }
    return best;
  }

  /** Finds the first wide row of names, since titles and notes are narrower than the table. */
  private static Optional<Integer> headerAmong(List<Row> all) {
    List<Row> rows = all.subList(0, Math.min(all.size(), ROWS_TO_JUDGE_BY));
    int[] widths = rows.stream().mapToInt(Row::filled).sorted().toArray();
    int widestNames =
        rows.stream().filter(Row::couldBeHeader).mapToInt(Row::filled).max().orElse(0);
    return IntStream.range(0, rows.size())
        .filter(
            i ->
                rows.get(i).couldBeHeader()
                    && rows.get(i).filled() >= Math.min(widestNames, widths[widths.length * 3 / 4]))
        .boxed()
        .findFirst();
  }

  private static List<Row> rows(
      String file, String text, char delimiter, int most, Reading reading) {
    List<Row> rows = new ArrayList<>();
    Location place = new Location(file, 1);
    try (CsvParser parser =
        new CsvFactory()
            .enable(CsvParser.Feature.TRIM_SPACES)
            // It skips a line's first spaces too, which are cells if they delimit.
            .configure(CsvParser.Feature.SKIP_EMPTY_LINES, delimiter != ' ')
            .createParser(new StringReader(text))) {
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(delimiter));
      while (rows.size() < most && parser.nextToken() == JsonToken.START_ARRAY) {
        place = new Location(file, parser.currentLocation().getLineNr());
        Row row = row(parser, place, reading);
        if (row.cells().isEmpty() || isComment(row)) {
          continue;
        }
        if (isTotal(row)) {
          reading.passedOver(row, "totals");
        } else {
          rows.add(row);
        }
      }
    } catch (IOException e) {
      reading.fault(
          place,
          "a quote in this row is out of place or never closed. Within quotes, write a quote twice.");
    }
    return rows;
  }

  private static Row row(JsonParser parser, Location place, Reading reading) throws IOException {
    List<String> cells = new ArrayList<>();
    int used = 0;
    while (parser.nextToken() == JsonToken.VALUE_STRING) {
      ReadLimits.require(
          cells.size() < MOST_COLUMNS, place, "the row has more than", MOST_COLUMNS, "cells");
      String cell = cleaned(ReadLimits.admitText(parser.getText(), place));
      cells.add(cell);
      used = cell.isEmpty() ? used : cells.size();
    }
    reading.limits().admitValues(used == 0 ? 0 : used + 1L, place);
    return new Row(place, List.copyOf(cells.subList(0, used)));
  }

  private static String cleaned(String cell) {
    String trimmed = BLANK.trimFrom(cell);
    if (trimmed.startsWith("=") || trimmed.startsWith("'")) {
      Matcher text = KEPT_AS_TEXT.matcher(trimmed);
      return text.matches() ? Objects.requireNonNullElse(text.group(1), text.group(2)) : trimmed;
    }
    return trimmed.indexOf('\r') < 0 ? trimmed : trimmed.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Whether this is a row of totals, which leaves the columns of text empty. */
  private static boolean isTotal(Row row) {
    return TOTAL.matcher(row.cells().get(0)).matches()
        && row.cells().contains("")
        && row.cells().stream().skip(1).noneMatch(LETTER::matchesAnyOf);
  }

  private static boolean isComment(Row row) {
    return row.cells().get(0).startsWith("# ")
        || (row.cells().size() == 1 && row.cells().get(0).startsWith("#"));
  }
}
