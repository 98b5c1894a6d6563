package dev.azar.web.generator;

import static dev.azar.web.generator.StoredTypes.argument;
import static dev.azar.web.generator.StoredTypes.name;
import static java.util.stream.Collectors.joining;

import dev.azar.data.Families;
import dev.azar.kernel.Names;
import java.lang.reflect.Type;
import java.util.Arrays;

/** The TypeScript declarations of the stored types. */
final class TypeScriptSource {
  private TypeScriptSource() {}

  static String text() {
    return StoredTypes.all().stream()
        .map(type -> "/** " + type.getCanonicalName() + " */\nexport " + declaration(type))
        .collect(
            joining(
                "\n\n",
                "// Written at each build from Azar's records, whose Javadoc explains them.\n\n",
                "\n"));
  }

  private static String declaration(Class<?> type) {
    String alias = "type " + name(type) + " = ";
    return switch (StoredTypes.kind(type)) {
      case TEXT -> alias + "string;";
      case ENUM ->
          Arrays.stream(type.getEnumConstants())
              .map(constant -> '"' + Names.of((Enum<?>) constant) + '"')
              .collect(joining(" | ", alias, ";"));
      case FAMILY ->
          Families.members(type).values().stream()
              .map(StoredTypes::name)
              .collect(joining(" | ", alias, ";"));
      case RECORD, IMMUTABLES ->
          ("interface " + name(type) + " {\n")
              + StoredTypes.tag(type).map("  readonly \"@type\": \"%s\";\n"::formatted).orElse("")
              + StoredTypes.fields(type).entrySet().stream()
                  .map(
                      field ->
                          "  readonly %s%s: %s;\n"
                              .formatted(
                                  field.getKey(),
                                  StoredTypes.isOptional(field.getValue()) ? "?" : "",
                                  of(field.getValue())))
                  .collect(joining())
              + "}";
    };
  }

  /** {@link CodecSource} has already refused any type that is not named here. */
  private static String of(Type type) {
    Class<?> raw = StoredTypes.raw(type);
    if (StoredTypes.isOwn(raw)) {
      return name(raw);
    }
    return switch (raw.getSimpleName()) {
      case "boolean", "Boolean" -> "boolean";
      case "String", "UUID" -> "string";
      case "Optional" -> of(argument(type, 0));
      case "ImmutableList", "ImmutableSet", "PSortedSet" ->
          "ReadonlyArray<" + of(argument(type, 0)) + ">";
      case "PSortedMap" -> "{ readonly [key: string]: " + of(argument(type, 1)) + " }";
      default -> "number";
    };
  }
}
