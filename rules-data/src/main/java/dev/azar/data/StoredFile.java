package dev.azar.data;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Utf8;
import com.google.common.collect.ImmutableList;
import dev.azar.data.internal.JsonErrors;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * A format of file that must open in every later release: a replay, a save, a checkpoint.
 *
 * <pre>{@code
 * static final StoredFile<Save> SAVES = StoredFile.of("save", Save.class);
 * SafeFiles.write(path, SAVES.write(save));
 * }</pre>
 *
 * <p>The JSON opens with {@code "azar"}, which says what the file is, and {@code "format"}, its
 * version. The record's components follow.
 *
 * @param migrations the one at index i turns format i + 1 into format i + 2
 */
public record StoredFile<T>(
    String kind, Class<T> type, ImmutableList<UnaryOperator<ObjectNode>> migrations) {
  private static final Pattern HALF_A_PAIR = Pattern.compile("\\p{Cs}");

  /** A kind of file that is still in its first format. */
  public static <T> StoredFile<T> of(String kind, Class<T> type) {
    return new StoredFile<>(kind, type, ImmutableList.of());
  }

  /** The version that is written. */
  private int format() {
    return migrations.size() + 1;
  }

  /**
   * The file's text: a line for each component, and for each item of one that is a list of records.
   */
  public String write(T value) {
    ObjectNode root = Json.mapper().createObjectNode().put("azar", kind).put("format", format());
    root.setAll(Json.mapper().<ObjectNode>valueToTree(value));
    String text =
        root.properties().stream()
            .map(field -> "  " + Json.write(field.getKey()) + ": " + lines(field.getValue()))
            .collect(joining(",\n", "{\n", "\n}\n"));
    // UTF-8 has no form for half of a surrogate pair, but a JSON escape has.
    text =
        HALF_A_PAIR
            .matcher(text)
            .replaceAll(half -> "\\\\u" + Integer.toHexString(half.group().charAt(0)));
    // Better to fail now, with the older file intact, than to write one that can never be opened.
    if (Utf8.encodedLength(text) > Limits.FILE_BYTES || tokens(root) > Limits.STORED_TOKENS) {
      throw new BadInputException(
          "this " + kind + " has outgrown the limits of a stored file, and is not written.");
    }
    return text;
  }

  /**
   * Reads a file of this or any earlier format; a {@link BadInputException} names what is wrong.
   */
  public T read(InputFile file) {
    return read(file, Json.readTree(file));
  }

  /** The same from the file's JSON, which it takes apart. */
  T read(InputFile file, JsonNode tree) {
    if (!(tree instanceof ObjectNode root) || !isKindOf(root)) {
      throw new BadInputException(file.name() + ": it is not an Azar " + kind + ".");
    }
    try {
      return Json.mapper().treeToValue(migrated(root, file), type);
    } catch (JsonProcessingException e) {
      throw new BadInputException(file.name() + ": " + JsonErrors.describe(e), e);
    }
  }

  /** Whether a file's JSON says that it is of this kind. */
  boolean isKindOf(JsonNode tree) {
    return tree.path("azar").asText().equals(kind);
  }

  private ObjectNode migrated(ObjectNode stored, InputFile file) {
    int version = stored.path("format").isInt() ? stored.path("format").intValue() : 0;
    if (version < 1) {
      throw new BadInputException(file.name() + ": \"format\" must be a whole number from 1.");
    }
    if (version > format()) {
      throw new BadInputException(
          (file.name() + ": it is a " + kind + " of format " + version + ", from a newer Azar; ")
              + ("this one reads up to format " + format() + ". Upgrade Azar."));
    }
    ObjectNode root = stored.remove(List.of("azar", "format"));
    for (UnaryOperator<ObjectNode> migration : migrations.subList(version - 1, migrations.size())) {
      root = migration.apply(root);
    }
    return root;
  }

  private static long tokens(JsonNode node) {
    long keys = node.isObject() ? node.size() : 0;
    return node.isContainerNode()
        ? 2 + keys + node.valueStream().mapToLong(StoredFile::tokens).sum()
        : 1;
  }

  private static String lines(JsonNode value) {
    return value.isArray() && value.path(0).isObject()
        ? value.valueStream().map(Json::write).collect(joining(",\n    ", "[\n    ", "\n  ]"))
        : Json.write(value);
  }
}
