package dev.azar.data.duel;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.io.ByteSource;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** A table of a pack, as it is written. */
final class WrittenTable {
  private static final CharMatcher FORMULA_START = CharMatcher.anyOf("=+-@");

  private final List<List<?>> rows = new ArrayList<>();

  WrittenTable(String header) {
    rows.add(Splitter.on(',').splitToList(header));
  }

  /** A cell that is a list is joined with {@code |}. */
  void add(Object... cells) {
    rows.add(List.of(cells));
  }

  ByteSource bytes() {
    StringWriter text = new StringWriter();
    try (JsonGenerator csv =
        new CsvFactory()
            .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
            .createGenerator(text)) {
      for (List<?> row : rows) {
        csv.writeStartArray();
        for (Object cell : row) {
          csv.writeString(text(cell));
        }
        csv.writeEndArray();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return ByteSource.wrap(text.toString().getBytes(UTF_8));
  }

  /** An apostrophe keeps a spreadsheet from running a name as a formula. */
  private static String text(Object cell) {
    if (cell instanceof String words && FORMULA_START.indexIn(words) == 0) {
      return "'" + words;
    }
    return cell instanceof List<?> list ? Joiner.on('|').join(list) : cell.toString();
  }
}
