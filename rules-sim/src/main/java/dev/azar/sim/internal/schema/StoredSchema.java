package dev.azar.sim.internal.schema;

import static dev.azar.sim.internal.schema.SchemaParts.inOptional;
import static dev.azar.sim.internal.schema.SchemaParts.object;

import com.fasterxml.classmate.ResolvedType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.victools.jsonschema.generator.CustomDefinition;
import com.github.victools.jsonschema.generator.FieldScope;
import com.github.victools.jsonschema.generator.SchemaGenerationContext;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.TypeScope;
import dev.azar.data.Families;
import dev.azar.kernel.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Teaches the generator the conventions of {@link dev.azar.data.Json}. */
final class StoredSchema {
  private StoredSchema() {}

  static SchemaGenerator generator() {
    SchemaGeneratorConfigBuilder config = SchemaParts.newConfig();
    config
        .forTypesInGeneral()
        .withCustomDefinitionProvider(StoredSchema::special)
        .withTypeAttributeOverride(StoredSchema::closeRecord);
    config
        .forFields()
        .withRequiredCheck(field -> !isOptional(field))
        .withTargetTypeOverridesResolver(StoredSchema::unwrapped);
    return new SchemaGenerator(config.build());
  }

  private static @Nullable CustomDefinition special(
      ResolvedType type, SchemaGenerationContext context) {
    Class<?> raw = type.getErasedType();
    if (SchemaParts.isText(raw)
        || Arrays.stream(raw.getInterfaces()).anyMatch(SchemaParts::isText)) {
      return SchemaParts.named(SchemaParts.text(raw));
    }
    if (raw.isEnum()) {
      return SchemaParts.named(SchemaParts.choices(raw));
    }
    // An empty optional is left out of a record, but in a list or a map it is null.
    return inOptional(type, context.getTypeContext())
        .map(
            held -> {
              ObjectNode schema = object();
              schema
                  .putArray("anyOf")
                  .add(object().put("type", "null"))
                  .add(context.createDefinitionReference(held));
              return SchemaParts.inline(schema);
            })
        .orElse(null);
  }

  /** A record has no other keys, and a member of a family carries its name. */
  private static void closeRecord(
      ObjectNode schema, TypeScope scope, SchemaGenerationContext context) {
    Class<?> raw = scope.getType().getErasedType();
    if (!raw.isRecord() || !schema.path("type").asText().equals("object")) {
      return;
    }
    schema.put("additionalProperties", false);
    if (Arrays.stream(raw.getInterfaces()).anyMatch(Families::isFamily)) {
      schema.withObjectProperty("properties").putObject("@type").put("const", Names.of(raw));
      schema.withArrayProperty("required").insert(0, "@type");
    }
  }

  private static boolean isOptional(FieldScope field) {
    return List.of(Optional.class, OptionalInt.class, OptionalLong.class, OptionalDouble.class)
        .contains(field.getDeclaredType().getErasedType());
  }

  private static @Nullable List<ResolvedType> unwrapped(FieldScope field) {
    return field.isFakeContainerItemScope()
        ? null
        : inOptional(field.getType(), field.getContext()).map(List::of).orElse(null);
  }
}
