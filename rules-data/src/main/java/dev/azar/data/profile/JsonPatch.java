package dev.azar.data.profile;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;

/**
 * Applies a JSON Patch as strictly as RFC 6902 asks. An operation that does not fit is how a client
 * learns that its copy has gone wrong.
 */
final class JsonPatch {
  private static final String ROOT = "root";

  /** The document is held under a key, so that its root has a parent like any other value. */
  private final ObjectNode holder = JsonNodeFactory.instance.objectNode();

  private JsonPatch(JsonNode data) {
    holder.set(ROOT, data.deepCopy());
  }

  /** A patched copy; empty if the patch does not fit. */
  static Optional<JsonNode> applied(JsonNode data, JsonNode patch) {
    JsonPatch copy = new JsonPatch(data);
    try {
      checkArgument(patch.isArray());
      patch.forEach(copy::apply);
      return Optional.of(copy.holder.required(ROOT));
    } catch (IllegalArgumentException misfit) {
      return Optional.empty();
    }
  }

  private void apply(JsonNode operation) {
    JsonPointer path = pointer(operation.required("path"));
    switch (operation.required("op").asText()) {
      case "add" -> add(path, operation.required("value").deepCopy());
      case "remove" -> remove(path);
      case "replace" -> replace(path, operation.required("value").deepCopy());
      case "copy" -> add(path, holder.requiredAt(pointer(operation.required("from"))).deepCopy());
      case "move" -> {
        JsonPointer from = pointer(operation.required("from"));
        checkArgument(!path.toString().startsWith(from + "/"));
        add(path, remove(from));
      }
      case "test" ->
          checkArgument(
              holder.requiredAt(path).equals(JsonPatch::compare, operation.required("value")));
      default -> throw new IllegalArgumentException();
    }
  }

  private void add(JsonPointer path, JsonNode value) {
    JsonNode parent = holder.requiredAt(path.head());
    String key = path.last().getMatchingProperty();
    if (parent instanceof ArrayNode list) {
      int index = key.equals("-") ? list.size() : path.last().getMatchingIndex();
      checkArgument(index >= 0 && index <= list.size());
      list.insert(index, value);
    } else {
      checkArgument(parent.isObject());
      ((ObjectNode) parent).set(key, value);
    }
  }

  /** A key keeps its place, since the order of a map may matter to the game. */
  private void replace(JsonPointer path, JsonNode value) {
    holder.requiredAt(path);
    JsonNode parent = holder.at(path.head());
    if (parent instanceof ArrayNode list) {
      list.set(path.last().getMatchingIndex(), value);
    } else {
      add(path, value);
    }
  }

  private JsonNode remove(JsonPointer path) {
    holder.requiredAt(path);
    JsonNode parent = holder.at(path.head());
    return parent instanceof ArrayNode list
        ? list.remove(path.last().getMatchingIndex())
        : ((ObjectNode) parent).remove(path.last().getMatchingProperty());
  }

  private static JsonPointer pointer(JsonNode path) {
    checkArgument(path.isTextual() && (path.asText().isEmpty() || path.asText().startsWith("/")));
    return JsonPointer.compile("/" + ROOT + path.asText());
  }

  /** Numbers are the same if their values are, however they are written. */
  private static int compare(JsonNode one, JsonNode other) {
    if (one.isNumber() && other.isNumber()) {
      return one.decimalValue().compareTo(other.decimalValue());
    }
    return one.equals(other) ? 0 : 1;
  }
}
