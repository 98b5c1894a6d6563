package dev.azar.data.profile;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;

/**
 * Makes a JSON Patch (RFC 6902) in one pass over each list. The patch is short for the usual edits,
 * though not always the shortest: finding that takes a table of one length times the other.
 */
final class JsonDiff {
  private final ArrayNode patch = JsonNodeFactory.instance.arrayNode();

  private JsonDiff() {}

  static JsonNode between(JsonNode before, JsonNode after) {
    JsonDiff diff = new JsonDiff();
    diff.compare(JsonPointer.empty(), before, after);
    return diff.patch;
  }

  private void compare(JsonPointer path, JsonNode before, JsonNode after) {
    if (before.equals(after)) {
      return;
    }
    if (before.isArray() && after.isArray()) {
      compareLists(path, before, after);
    } else if (before.isObject() && after.isObject() && isPlain(before) && isPlain(after)) {
      compareObjects(path, before, after);
    } else {
      operation("replace", path).set("value", after);
    }
  }

  /** A client of release 0.1.0 misreads a path to a key that holds "~0" or "~1". */
  private static boolean isPlain(JsonNode object) {
    return object
        .propertyStream()
        .map(Map.Entry::getKey)
        .noneMatch(key -> key.contains("~0") || key.contains("~1"));
  }

  private void compareObjects(JsonPointer path, JsonNode before, JsonNode after) {
    for (Map.Entry<String, JsonNode> old : before.properties()) {
      JsonNode now = after.path(old.getKey());
      if (now.isMissingNode()) {
        operation("remove", path.appendProperty(old.getKey()));
      } else if (!now.equals(old.getValue())) {
        compare(path.appendProperty(old.getKey()), old.getValue(), now);
      }
    }
    for (Map.Entry<String, JsonNode> now : after.properties()) {
      if (!before.has(now.getKey())) {
        operation("add", path.appendProperty(now.getKey())).set("value", now.getValue());
      }
    }
  }

  private void compareLists(JsonPointer path, JsonNode before, JsonNode after) {
    int oldEnd = before.size();
    int newEnd = after.size();
    while (oldEnd > 0 && newEnd > 0 && before.get(oldEnd - 1).equals(after.get(newEnd - 1))) {
      oldEnd--;
      newEnd--;
    }
    // For each item, how many more copies the rest of the old list has than the rest of the new.
    Map<JsonNode, Integer> surplus = new HashMap<>();
    before.forEach(item -> surplus.merge(item, 1, Integer::sum));
    after.forEach(item -> surplus.merge(item, -1, Integer::sum));
    int from = 0;
    int to = 0;
    while (from < oldEnd || to < newEnd) {
      boolean both = from < oldEnd && to < newEnd;
      if (both && before.get(from).equals(after.get(to))) {
        from++;
        to++;
        continue;
      }
      boolean leaves = from < oldEnd && surplus.getOrDefault(before.get(from), 0) > 0;
      boolean arrives = to < newEnd && surplus.getOrDefault(after.get(to), 0) < 0;
      if (leaves && arrives) {
        compare(path.appendIndex(to), before.get(from), after.get(to));
        surplus.merge(before.get(from++), -1, Integer::sum);
        surplus.merge(after.get(to++), 1, Integer::sum);
      } else if (arrives) {
        operation("add", path.appendIndex(to)).set("value", after.get(to));
        surplus.merge(after.get(to++), 1, Integer::sum);
      } else {
        operation("remove", path.appendIndex(to));
        surplus.merge(before.get(from++), -1, Integer::sum);
      }
    }
  }

  private ObjectNode operation(String name, JsonPointer path) {
    return patch.addObject().put("op", name).put("path", path.toString());
  }
}
