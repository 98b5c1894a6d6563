package dev.azar.data.profile;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.azar.data.Json;
import io.fabric8.zjsonpatch.DiffFlags;
import io.fabric8.zjsonpatch.JsonDiff;
import io.fabric8.zjsonpatch.JsonPatch;
import java.util.Optional;

/** Values as JSON trees, and the patches between them. */
final class JsonTrees {
  private JsonTrees() {}

  /** Goes through text, so that a number is the same kind of node as one that a client parsed. */
  static JsonNode of(Object value) {
    return Json.read(Json.write(value), JsonNode.class);
  }

  /**
   * A patch that has been tried. The library gives a wrong path to a key that holds "~0" or "~1",
   * and players choose some keys; such a change replaces the whole document instead.
   */
  static JsonNode patch(JsonNode before, JsonNode after) {
    JsonNode patch = JsonDiff.asJson(before, after, DiffFlags.dontNormalizeOpIntoMoveAndCopy());
    if (patched(before, patch).filter(after::equals).isPresent()) {
      return patch;
    }
    ArrayNode whole = JsonNodeFactory.instance.arrayNode();
    whole.addObject().put("op", "replace").put("path", "").set("value", after);
    return whole;
  }

  /** A patched copy; empty if the patch does not fit. */
  static Optional<JsonNode> patched(JsonNode data, JsonNode patch) {
    try {
      return Optional.ofNullable(JsonPatch.apply(patch, data));
    } catch (RuntimeException e) {
      // The library has an exception of its own, but throws the JDK's for some paths into lists.
      return Optional.empty();
    }
  }
}
