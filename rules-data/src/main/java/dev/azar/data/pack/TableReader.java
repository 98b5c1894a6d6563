package dev.azar.data.pack;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads CSV as a list with an entry for each row. An empty cell is a key left out, and a column
 * {@code effect.kind} is a key within a key.
 */
final class TableReader {
  private TableReader() {}

  static Optional<Node> read(InputFile file, Problems problems) {
    List<String> header = List.of();
    ImmutableList.Builder<Node> rows = ImmutableList.builder();
    try (JsonParser parser = new CsvFactory().createParser(file.readText())) {
      while (parser.nextToken() == JsonToken.START_ARRAY) {
        List<String> cells = new ArrayList<>();
        Place place = new Place(file.name(), parser.currentLocation().getLineNr());
        while (parser.nextToken() == JsonToken.VALUE_STRING) {
          cells.add(parser.getText().strip());
        }
        if (header.isEmpty()) {
          header = cells;
        } else if (cells.stream().anyMatch(cell -> !cell.isEmpty())) {
          rows.add(row(header, cells, place, problems));
        }
      }
    } catch (JsonProcessingException e) {
      problems.add(new Place(file.name(), 0), e.getOriginalMessage());
    } catch (IOException e) {
      throw BadInputException.cannot("read", file.name(), e);
    }
    return Optional.of(new Node.Items(new Place(file.name(), 1), rows.build()));
  }

  private static Node row(List<String> header, List<String> cells, Place place, Problems problems) {
    Node row = new Node.Fields(place, ImmutableMap.of());
    for (int column = 0; column < cells.size(); column++) {
      if (cells.get(column).isEmpty()) {
        continue;
      }
      if (column >= header.size()) {
        problems.add(place, "the row has more cells than the header has columns.");
        break;
      }
      row = KeyPath.parse(header.get(column)).set(row, new Node.Scalar(place, cells.get(column)));
    }
    return row;
  }
}
