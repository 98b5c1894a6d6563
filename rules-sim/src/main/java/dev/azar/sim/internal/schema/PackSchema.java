package dev.azar.sim.internal.schema;

import static dev.azar.sim.internal.schema.SchemaParts.inline;
import static dev.azar.sim.internal.schema.SchemaParts.named;
import static dev.azar.sim.internal.schema.SchemaParts.object;

import com.fasterxml.classmate.ResolvedType;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.victools.jsonschema.generator.CustomDefinition;
import com.github.victools.jsonschema.generator.SchemaBuilder;
import com.github.victools.jsonschema.generator.SchemaGenerationContext;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.google.common.primitives.Primitives;
import dev.azar.data.Families;
import dev.azar.data.Registry;
import dev.azar.data.pack.PackType;
import dev.azar.data.pack.internal.EmbeddedPack;
import dev.azar.data.reader.internal.Shape;
import dev.azar.kernel.Names;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The schema of a {@code pack.yaml}, from the keys that the loader itself reads. Only the entries
 * of a list have required keys: any other key may come from another file, or from the pack that
 * this one extends.
 */
final class PackSchema {
  private static final String KIND = "kind";

  private PackSchema() {}

  /** The types of a family share one folder, so the schema has the keys of them all. */
  static ObjectNode of(PackType<?> type) {
    SchemaGeneratorConfigBuilder config = SchemaParts.newConfig();
    config.forTypesInGeneral().withCustomDefinitionProvider(PackSchema::define);
    SchemaBuilder builder = new SchemaGenerator(config.build()).buildMultipleSchemaDefinitions();
    ObjectNode root = object().put("type", "object").put("additionalProperties", false);
    ObjectNode keys = root.putObject("properties").setAll(manifest(type));
    root.putArray("required").add("format").add("game").add("name");
    Stream.concat(Stream.of(type), Registry.packTypes().stream())
        .filter(other -> other.family().equals(type.family()))
        .flatMap(other -> Shape.of(other.content()).writtenKeys().stream())
        .filter(key -> !keys.has(key.name()))
        .forEachOrdered(
            key -> keys.set(key.name(), ofKey(key, builder.createSchemaReference(key.type()))));
    return root.set(SchemaParts.DEFINITIONS, builder.collectDefinitions(SchemaParts.DEFINITIONS));
  }

  private static ObjectNode manifest(PackType<?> type) {
    ObjectNode keys = object();
    keys.putObject("format").put("const", 1);
    keys.putObject("game").put("const", type.family());
    keys.set("name", anyScalar(object()));
    keys.set("version", anyScalar(object()));
    ArrayNode bases = keys.putObject("extends").putArray("enum");
    type.embedded().forEach(bases::add);
    EmbeddedPack.all(type).forEach(pack -> bases.add(pack.toString()));
    return keys;
  }

  private static @Nullable CustomDefinition define(
      ResolvedType type, SchemaGenerationContext context) {
    Class<?> raw = type.getErasedType();
    Optional<ResolvedType> held = SchemaParts.inOptional(type, context.getTypeContext());
    if (held.isPresent()) {
      return inline(allOf(context.createDefinitionReference(held.get())));
    }
    if (raw == String.class) {
      return inline(anyScalar(object()));
    }
    if (SchemaParts.isText(raw)) {
      return named(anyScalar(SchemaParts.text(raw)));
    }
    if (raw.isEnum()) {
      return named(SchemaParts.choices(raw));
    }
    if (type.isInstanceOf(Collection.class)) {
      return inline(list(type.typeParametersFor(Collection.class).get(0), context));
    }
    if (type.isInstanceOf(Map.class)) {
      ResolvedType value = type.typeParametersFor(Map.class).get(1);
      ObjectNode map = object().put("type", "object");
      return inline(map.set("additionalProperties", context.createDefinitionReference(value)));
    }
    boolean knownToTheLibrary = Primitives.unwrap(raw).isPrimitive() || Families.isFamily(raw);
    return knownToTheLibrary ? null : named(group(raw, context));
  }

  /** A member of a family names itself by {@code kind}, or by a bare word if it needs no more. */
  private static ObjectNode group(Class<?> type, SchemaGenerationContext context) {
    ObjectNode schema = object().put("type", "object").put("additionalProperties", false);
    ObjectNode keys = schema.putObject("properties");
    for (Shape.Key key : Shape.of(type).writtenKeys()) {
      ResolvedType value = context.getTypeContext().resolve(key.type());
      keys.set(key.name(), ofKey(key, context.createDefinitionReference(value)));
    }
    if (!isMember(type)) {
      return schema;
    }
    keys.putObject(KIND).put("const", Names.of(type));
    require(schema.putArray("required").add(KIND), type);
    return schema.withArrayProperty("required").size() > 1
        ? schema
        : anyOf(schema, object().put("const", Names.of(type)));
  }

  /** One entry may stand for a list of one, and {@code a|b} for a list of words. */
  private static ObjectNode list(ResolvedType item, SchemaGenerationContext context) {
    ObjectNode list = object().put("type", "array").set("items", entry(item, context));
    return anyOf(list, entry(item, context), object().put("type", "string").put("pattern", "\\|"));
  }

  private static ObjectNode entry(ResolvedType item, SchemaGenerationContext context) {
    Class<?> raw = item.getErasedType();
    ObjectNode entry = allOf(context.createDefinitionReference(item));
    if (raw.isRecord() && !SchemaParts.isText(raw) && !isMember(raw)) {
      require(entry.putArray("required"), raw);
    }
    return entry;
  }

  private static void require(ArrayNode names, Class<?> type) {
    Shape.of(type).writtenKeys().stream()
        .filter(Shape.Key::isRequired)
        .forEach(key -> names.add(key.name()));
  }

  private static ObjectNode ofKey(Shape.Key key, ObjectNode value) {
    ObjectNode schema =
        key.outOf() == 0
            ? allOf(value)
            : anyOf(value, object().put("type", "string").put("pattern", "^-?[0-9.]+ ?%$"));
    String share = key.outOf() == 0 ? "" : "Parts in " + key.outOf() + ", or a percentage. ";
    String description = share + key.fallback().map(text -> "Default: " + text + ".").orElse("");
    return description.isEmpty() ? schema : schema.put("description", description.strip());
  }

  /** The loader reads {@code 007} or {@code true} as text wherever it wants text. */
  private static ObjectNode anyScalar(ObjectNode schema) {
    schema.putArray("type").add("string").add("number").add("boolean");
    return schema;
  }

  private static boolean isMember(Class<?> type) {
    return Arrays.stream(type.getInterfaces()).anyMatch(Families::isFamily);
  }

  /** The library fills a reference in later, so it must be wrapped and never copied. */
  private static ObjectNode allOf(ObjectNode reference) {
    ObjectNode schema = object();
    schema.putArray("allOf").add(reference);
    return schema;
  }

  private static ObjectNode anyOf(ObjectNode... choices) {
    ObjectNode schema = object();
    schema.putArray("anyOf").addAll(List.of(choices));
    return schema;
  }
}
