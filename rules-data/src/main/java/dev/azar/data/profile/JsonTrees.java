package dev.azar.data.profile;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.data.Json;

/** Values as JSON trees. */
final class JsonTrees {
  private JsonTrees() {}

  /** Goes through text, so that a number is the same kind of node as one that a client parsed. */
  static JsonNode of(Object value) {
    return Json.read(Json.write(value), JsonNode.class);
  }
}
