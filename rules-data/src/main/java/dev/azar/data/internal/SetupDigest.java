package dev.azar.data.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.hash.Hashing;
import dev.azar.data.BadInputException;
import java.util.Map;
import java.util.Optional;

/**
 * The digest of a replay's setup. The steps' digests cover only events, so they miss a change that
 * no event shows, such as a card that was never drawn.
 */
public final class SetupDigest {
  /** The cause of the error for a replay whose setup was changed. */
  public static final class Mismatch extends Exception {
    private static final long serialVersionUID = 1;
  }

  private SetupDigest() {}

  /** The first 64 bits of a SHA-256, in hexadecimal. */
  public static String of(JsonNode setup) {
    return Hashing.sha256().hashString(canonical(setup), UTF_8).toString().substring(0, 16);
  }

  /** Refuses a setup that differs from its digest. Files of format 1 have none. */
  public static void check(String file, JsonNode setup, Optional<String> digest) {
    if (digest.isPresent() && !digest.get().equals(of(setup))) {
      throw new BadInputException(
          file + ": its setup differs from the one that was recorded in \"setupDigest\".",
          new Mismatch());
    }
  }

  /** Databases and formatters reorder keys and respell numbers, and that changes nothing. */
  private static String canonical(JsonNode node) {
    if (node.isObject()) {
      return node.propertyStream()
          .sorted(Map.Entry.comparingByKey())
          .map(field -> text(field.getKey()) + ":" + canonical(field.getValue()))
          .collect(joining(",", "{", "}"));
    }
    if (node.isArray()) {
      return node.valueStream().map(SetupDigest::canonical).collect(joining(",", "[", "]"));
    }
    if (node.isNumber() && Double.isFinite(node.doubleValue())) {
      return node.decimalValue().stripTrailingZeros().toString();
    }
    return node.isTextual() ? text(node.asText()) : node.asText();
  }

  private static String text(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
