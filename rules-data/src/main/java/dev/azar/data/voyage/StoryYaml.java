package dev.azar.data.voyage;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import dev.azar.data.Json;
import dev.azar.data.pack.PackGenerator.Generated;
import java.io.IOException;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.yaml.snakeyaml.LoaderOptions;

/** Writes quests and conversations as YAML that a person can read. */
final class StoryYaml {
  /** The keys whose defaults are left out. */
  private static final ImmutableMap<String, String> DEFAULTS =
      ImmutableMap.of(
          "once", "false", "disabled", "false", "priority", "0", "offer", "", "thanks", "");

  private final ObjectMapper stored = Json.newMapper();
  private final ObjectMapper yaml;

  StoryYaml() {
    // It reads back only what it wrote, so the limit for strangers' files is of no use here.
    LoaderOptions anySize = new LoaderOptions();
    anySize.setCodePointLimit(Integer.MAX_VALUE);
    this.yaml =
        new ObjectMapper(
            YAMLFactory.builder()
                .loaderOptions(anySize)
                .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
                .disable(YAMLGenerator.Feature.SPLIT_LINES)
                .build());
  }

  /** The content's file, given the source of each of its parts by JSON Pointer. */
  Generated write(Object content, Map<String, String> places) {
    JsonNode tree = stored.valueToTree(content);
    prune(tree);
    try {
      String text = yaml.writeValueAsString(tree);
      return new Generated(text, byLine(text, places));
    } catch (IOException e) {
      throw new IllegalStateException("a tree of text is always YAML", e);
    }
  }

  private ImmutableSortedMap<Integer, String> byLine(String text, Map<String, String> places)
      throws IOException {
    Map<String, String> unmet = new TreeMap<>(places);
    SortedMap<Integer, String> lines = new TreeMap<>();
    try (JsonParser parser = yaml.createParser(text)) {
      while (!unmet.isEmpty() && parser.nextToken() != null) {
        String place = unmet.remove(parser.getParsingContext().pathAsPointer().toString());
        if (place != null) {
          lines.put(parser.currentTokenLocation().getLineNr(), place);
        }
      }
    }
    return ImmutableSortedMap.copyOfSorted(lines);
  }

  private static void prune(JsonNode node) {
    node.forEach(StoryYaml::prune);
    // A choice's condition has a default, and a layer's has none.
    boolean isChoice = node.has("to");
    node.properties().removeIf(field -> isDefault(field.getKey(), field.getValue(), isChoice));
  }

  private static boolean isDefault(String key, JsonNode value, boolean ofChoice) {
    return value.isContainerNode()
        ? value.isEmpty()
        : value.asText().equals(ofChoice && key.equals("when") ? "always" : DEFAULTS.get(key));
  }
}
