package dev.azar.web.generator;

import static dev.azar.web.generator.StoredTypes.argument;
import static dev.azar.web.generator.StoredTypes.fields;
import static dev.azar.web.generator.StoredTypes.name;
import static dev.azar.web.generator.StoredTypes.raw;
import static java.util.stream.Collectors.joining;

import dev.azar.data.Families;
import dev.azar.web.generator.StoredTypes.Kind;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.function.Function;

/** The source of {@code Codec}: a plain method to write each type and one to read it. */
final class CodecSource {
  private CodecSource() {}

  static String text() {
    return """
    package dev.azar.web;

    import org.teavm.jso.JSObject;

    /** Written by CodecSource at each build. */
    @javax.annotation.processing.Generated("dev.azar.web.generator.CodecSource")
    final class Codec {
      private Codec() {}
    %s
      static JSObject recode(String type, JSObject json) {
    %s    throw new IllegalArgumentException("there is no type " + type);
      }

      static Object[] components(Object value) {
    %s    throw new IllegalArgumentException("no state holds a " + value.getClass().getName());
      }

      static boolean isText(Object value) {
        return false%s;
      }
    }
    """
        .formatted(
            each(StoredTypes.all(), CodecSource::methods),
            each(StoredTypes.all(), CodecSource::recoding),
            each(StoredTypes.inStates(), CodecSource::components),
            each(
                StoredTypes.inStates(),
                type ->
                    StoredTypes.kind(type) == Kind.TEXT
                        ? " || value instanceof " + type.getCanonicalName()
                        : ""));
  }

  private static String methods(Class<?> type) {
    return """

      static JSObject write%1$s(%2$s value) {
        %3$s
      }

      static %2$s read%1$s(JSObject json) {
        %4$s
      }
    """
        .formatted(name(type), type.getCanonicalName(), writer(type), reader(type));
  }

  private static String writer(Class<?> type) {
    return switch (StoredTypes.kind(type)) {
      case TEXT -> "return Js.of(value.toString());";
      case ENUM -> "return Js.of(dev.azar.kernel.Names.of(value));";
      case FAMILY ->
          each(
                  Families.members(type).values(),
                  member ->
                      "if (value instanceof %s member) return write%s(member);\n    "
                          .formatted(member.getCanonicalName(), name(member)))
              + "throw new AssertionError();";
      case RECORD, IMMUTABLES ->
          "JSObject json = Js.object();\n    "
              + StoredTypes.tag(type)
                  .map("Js.put(json, \"@type\", Js.of(\"%s\"));\n    "::formatted)
                  .orElse("")
              + each(fields(type).entrySet(), field -> putting(field.getKey(), field.getValue()))
              + "return json;";
    };
  }

  private static String putting(String field, Type type) {
    String value = "value." + field + "()";
    return (StoredTypes.isOptional(type) ? "if (" + value + ".isPresent()) " : "")
        + "Js.put(json, \"%s\", %s);\n    ".formatted(field, write(type, value, 0));
  }

  private static String reader(Class<?> type) {
    String java = type.getCanonicalName();
    return switch (StoredTypes.kind(type)) {
      case TEXT -> "return " + java + ".parse(Js.text(json));";
      case ENUM -> "return Js.constant(" + java + ".values(), json);";
      case FAMILY ->
          "String tag = Js.text(Js.required(json, \"@type\"));\n    "
              + each(
                  Families.members(type).entrySet(),
                  member ->
                      "if (tag.equals(\"%s\")) return read%s(json);\n    "
                          .formatted(member.getKey(), name(member.getValue())))
              + "throw Js.unexpected(\"a kind of %s\", Js.of(tag));".formatted(name(type));
      case RECORD ->
          fields(type).entrySet().stream()
              .map(field -> "\n        " + getting(field.getKey(), field.getValue()))
              .collect(joining(",", "return new " + java + "(", ");"));
      case IMMUTABLES ->
          ("return new " + java + ".Builder()")
              + each(
                  fields(type).entrySet(),
                  field ->
                      "\n        .%s(%s)"
                          .formatted(field.getKey(), getting(field.getKey(), field.getValue())))
              + ".build();";
    };
  }

  private static String getting(String field, Type type) {
    String getter = StoredTypes.isOptional(type) ? "Js.get" : "Js.required";
    return read(type, getter + "(json, \"" + field + "\")", 0);
  }

  /** The depth names the parameters of lambdas, which may be nested. */
  private static String write(Type type, String value, int depth) {
    Class<?> raw = raw(type);
    if (StoredTypes.isOwn(raw)) {
      return "write" + name(raw) + "(" + value + ")";
    }
    String item = "item" + depth;
    Function<Integer, String> part =
        place -> item + " -> " + write(argument(type, place), item, depth + 1);
    return switch (raw.getSimpleName()) {
      case "int", "long", "double", "boolean", "Integer", "Long", "Boolean", "String" ->
          "Js.of(" + value + ")";
      case "UUID" -> "Js.of(" + value + ".toString())";
      case "OptionalInt", "OptionalLong" -> "Js.of(" + value + ".orElseThrow())";
      case "Optional" -> write(argument(type, 0), value + ".orElseThrow()", depth);
      case "ImmutableList", "ImmutableSet", "PSortedSet" ->
          "Js.array(" + value + ", " + part.apply(0) + ")";
      case "PSortedMap" -> "Js.object(" + value + ", " + part.apply(1) + ")";
      default -> throw unknown(type);
    };
  }

  private static String read(Type type, String json, int depth) {
    Class<?> raw = raw(type);
    if (StoredTypes.isOwn(raw)) {
      return "read" + name(raw) + "(" + json + ")";
    }
    String item = "item" + depth;
    Function<Integer, String> part =
        place -> item + " -> " + read(argument(type, place), item, depth + 1);
    return switch (raw.getSimpleName()) {
      case "int", "Integer" -> "Js.integer(" + json + ")";
      case "long", "Long" -> "Js.whole(" + json + ")";
      case "double" -> "Js.number(" + json + ")";
      case "boolean", "Boolean" -> "Js.flag(" + json + ")";
      case "String" -> "Js.text(" + json + ")";
      case "UUID" -> "java.util.UUID.fromString(Js.text(" + json + "))";
      case "OptionalInt" -> "Js.optionalInt(" + json + ")";
      case "OptionalLong" -> "Js.optionalLong(" + json + ")";
      case "Optional" -> "Js.optional(" + json + ", " + part.apply(0) + ")";
      case "ImmutableList" -> "Js.list(" + json + ", " + part.apply(0) + ")";
      case "ImmutableSet", "PSortedSet" ->
          (raw.getSimpleName().equals("PSortedSet")
                  ? "org.pcollections.TreePSet.from"
                  : raw.getName() + ".copyOf")
              + ("(Js.list(" + json + ", " + part.apply(0) + "))");
      case "PSortedMap" ->
          "Js.map(" + json + ", " + key(argument(type, 0)) + ", " + part.apply(1) + ")";
      default -> throw unknown(type);
    };
  }

  private static String key(Type type) {
    if (type != String.class && type != Integer.class) {
      throw unknown(type);
    }
    return type == String.class ? "key -> key" : "Integer::valueOf";
  }

  private static String recoding(Class<?> type) {
    return "    if (type.equals(\"%1$s\")) return write%1$s(read%1$s(json));\n"
        .formatted(name(type));
  }

  private static String components(Class<?> type) {
    return !type.isRecord()
        ? ""
        : "    if (value instanceof %s record) return new Object[] {%s};\n"
            .formatted(
                type.getCanonicalName(),
                each(fields(type).keySet(), field -> "record." + field + "(), "));
  }

  private static <T> String each(Collection<T> items, Function<T, String> source) {
    return items.stream().map(source).collect(joining());
  }

  private static IllegalArgumentException unknown(Type type) {
    return new IllegalArgumentException(
        "the module cannot hold a " + type + ". Teach it to CodecSource and TypeScriptSource.");
  }
}
