package dev.azar.data.reader.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads JSON into nodes. It allows comments, and a comma after the last entry. */
final class JsonReader {
  private static final JsonFactory FORMAT =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS)
          .build();
  private static final Pattern PARSER_DETAIL =
      Pattern.compile("(?s)\\s*(\\(start marker|\\(for |: enable `|\\n).*");

  private final String file;
  private final JsonParser parser;
  private final Reading reading;

  private JsonReader(String file, JsonParser parser, Reading reading) {
    this.file = file;
    this.parser = parser;
    this.reading = reading;
  }

  static Optional<Node> read(InputFile file, Reading reading) {
    try (JsonParser parser = FORMAT.createParser(reading.limits().admit(file))) {
      JsonReader reader = new JsonReader(file.name(), parser, reading);
      if (parser.nextToken() == null) {
        reading.fault(new Location(file.name(), 0), "it is empty. Save it again, or remove it.");
        return Optional.empty();
      }
      Optional<Node> root = reader.value(0);
      if (parser.nextToken() != null) {
        reading.fault(
            reader.here(), "there is more after the end of the JSON. Put it all in one list.");
      }
      return root;
    } catch (JsonProcessingException e) {
      JsonLocation location = e.getLocation();
      reading.fault(
          new Location(file.name(), location == null ? 0 : location.getLineNr()),
          "it is not valid JSON: "
              + PARSER_DETAIL.matcher(e.getOriginalMessage()).replaceAll("")
              + ".");
      return Optional.empty();
    } catch (IOException e) {
      throw BadInputException.cannot("read", file.name(), e);
    }
  }

  private Optional<Node> value(int depth) throws IOException {
    Location place = here();
    ReadLimits.admitDepth(depth, place);
    reading.limits().admitValues(1, place);
    return switch (parser.currentToken()) {
      case START_OBJECT -> Optional.of(fields(place, depth));
      case START_ARRAY -> Optional.of(items(place, depth));
      case VALUE_NULL -> Optional.empty();
      default -> Optional.of(new Node.Scalar(place, ReadLimits.admitText(parser.getText(), place)));
    };
  }

  private Node fields(Location place, int depth) throws IOException {
    Map<String, Node> fields = new LinkedHashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = ReadLimits.admitText(parser.currentName(), place);
      parser.nextToken();
      value(depth + 1)
          .ifPresent(
              value -> {
                Node earlier = fields.putIfAbsent(key, value);
                if (earlier != null) {
                  reading.duplicate(key, value.place(), earlier.place());
                }
              });
    }
    return new Node.Fields(place, ImmutableMap.copyOf(fields));
  }

  private Node items(Location place, int depth) throws IOException {
    ImmutableList.Builder<Node> items = ImmutableList.builder();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      value(depth + 1)
          .ifPresentOrElse(
              items::add,
              () ->
                  reading.fault(here(), "an entry of this list is null. Fill it in or remove it."));
    }
    return new Node.Items(place, items.build());
  }

  private Location here() {
    return new Location(file, parser.currentTokenLocation().getLineNr());
  }
}
