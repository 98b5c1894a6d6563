package dev.azar.data.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.azar.data.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Puts names beside the ids in an event's stored form, so that it can be read without the pack. For
 * example, {@code "card": 2} is followed by {@code "cardName": "Mystical Elf"}.
 */
public final class NamedEvents {
  private static final ObjectMapper MAPPER = Json.newMapper();

  private NamedEvents() {}

  /**
   * Returns the event's stored form with its names.
   *
   * @param names as {@link dev.azar.kernel.Game#nameOf}
   */
  public static JsonNode of(Object event, BiFunction<String, String, Optional<String>> names) {
    JsonNode tree = MAPPER.valueToTree(event);
    addNames(tree, names);
    return tree;
  }

  /** Does the same for an event that is already in its stored form. */
  public static JsonNode ofStored(
      String event, BiFunction<String, String, Optional<String>> names) {
    JsonNode tree = Json.read(event, JsonNode.class);
    addNames(tree, names);
    return tree;
  }

  private static void addNames(JsonNode node, BiFunction<String, String, Optional<String>> names) {
    node.forEach(child -> addNames(child, names));
    if (!(node instanceof ObjectNode object)) {
      return;
    }
    Map<String, JsonNode> fields = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> field : object.properties()) {
      JsonNode value = field.getValue();
      fields.put(field.getKey(), value);
      if (value.isIntegralNumber() || value.isTextual()) {
        names
            .apply(field.getKey(), value.asText())
            .ifPresent(name -> fields.putIfAbsent(field.getKey() + "Name", object.textNode(name)));
      }
    }
    if (fields.size() > object.size()) {
      object.removeAll().setAll(fields);
    }
  }
}
