package dev.azar.data.pack;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Limits;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Reads YAML and JSON into nodes that know their lines. */
final class TreeReader {
  private final String file;
  private final JsonParser parser;
  private final Problems problems;

  private TreeReader(String file, JsonParser parser, Problems problems) {
    this.file = file;
    this.parser = parser;
    this.problems = problems;
  }

  static Optional<Node> yaml(InputFile file, Problems problems) {
    return read(new YAMLFactory(), file, problems);
  }

  static Optional<Node> json(InputFile file, Problems problems) {
    return read(new JsonFactory(), file, problems);
  }

  private static Optional<Node> read(JsonFactory format, InputFile file, Problems problems) {
    try (JsonParser parser = format.createParser(file.readText())) {
      return parser.nextToken() == null
          ? Optional.empty()
          : new TreeReader(file.name(), parser, problems).value(0);
    } catch (JsonProcessingException e) {
      JsonLocation location = e.getLocation();
      problems.add(
          new Place(file.name(), location == null ? 0 : location.getLineNr()),
          e.getOriginalMessage());
      return Optional.empty();
    } catch (IOException e) {
      throw BadInputException.cannot("read", file.name(), e);
    }
  }

  private Optional<Node> value(int depth) throws IOException {
    Place place = here();
    if (depth > Limits.NESTING) {
      throw new BadInputException(
          place + ": it nests deeper than the limit of " + Limits.NESTING + " levels.");
    }
    return switch (parser.currentToken()) {
      case START_OBJECT -> Optional.of(fields(place, depth));
      case START_ARRAY -> Optional.of(items(place, depth));
      case VALUE_NULL -> Optional.empty();
      default -> Optional.of(new Node.Scalar(place, parser.getText()));
    };
  }

  private Node fields(Place place, int depth) throws IOException {
    Map<String, Node> fields = new LinkedHashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = parser.currentName();
      parser.nextToken();
      Optional<Node> value = value(depth + 1);
      Node earlier = value.isPresent() ? fields.putIfAbsent(key, value.get()) : null;
      if (earlier != null) {
        problems.add(
            value.orElseThrow().place(),
            "\"" + key + "\" is also given at " + earlier.place() + ". Keep one.");
      }
    }
    return new Node.Fields(place, ImmutableMap.copyOf(fields));
  }

  private Node items(Place place, int depth) throws IOException {
    ImmutableList.Builder<Node> items = ImmutableList.builder();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      value(depth + 1).ifPresent(items::add);
    }
    return new Node.Items(place, items.build());
  }

  private Place here() {
    return new Place(file, parser.currentTokenLocation().getLineNr());
  }
}
