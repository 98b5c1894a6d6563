package dev.azar.sim.internal.schema;

import com.fasterxml.classmate.ResolvedType;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.victools.jsonschema.generator.CustomDefinition;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaGenerationContext;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import com.github.victools.jsonschema.generator.TypeContext;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.Families;
import dev.azar.kernel.AsText;
import dev.azar.kernel.Names;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What the schema of the stored form and that of a pack have in common. */
final class SchemaParts {
  /** Draft 7 is the one that editors and code generators all read. */
  static final String DIALECT = "http://json-schema.org/draft-07/schema#";

  static final String DEFINITIONS = "definitions";

  private static final ImmutableMap<Class<?>, Class<?>> OPTIONAL_NUMBERS =
      ImmutableMap.of(
          OptionalInt.class, int.class,
          OptionalLong.class, long.class,
          OptionalDouble.class, double.class);

  private SchemaParts() {}

  static SchemaGeneratorConfigBuilder newConfig() {
    var config =
        new SchemaGeneratorConfigBuilder(
            SchemaVersion.DRAFT_7,
            new OptionPreset(
                Option.NONPUBLIC_NONSTATIC_FIELDS_WITH_GETTERS,
                Option.NONPUBLIC_NONSTATIC_FIELDS_WITHOUT_GETTERS,
                Option.MAP_VALUES_AS_ADDITIONAL_PROPERTIES,
                Option.DEFINITIONS_FOR_ALL_OBJECTS,
                Option.PLAIN_DEFINITION_KEYS,
                Option.ALLOF_CLEANUP_AT_THE_END));
    config
        .forTypesInGeneral()
        .withDefinitionNamingStrategy((key, context) -> name(key.getType().getErasedType()))
        .withSubtypeResolver(SchemaParts::members);
    return config;
  }

  static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  /** Returns a definition that is written out wherever it is used. */
  static CustomDefinition inline(ObjectNode schema) {
    return new CustomDefinition(
        schema, CustomDefinition.DefinitionType.INLINE, CustomDefinition.AttributeInclusion.NO);
  }

  /** Returns a definition that is written once, under its type's name. */
  static CustomDefinition named(ObjectNode schema) {
    return new CustomDefinition(
        schema, CustomDefinition.DefinitionType.STANDARD, CustomDefinition.AttributeInclusion.NO);
  }

  /** Returns what an optional holds. It is empty for any other type. */
  static Optional<ResolvedType> inOptional(ResolvedType type, TypeContext types) {
    return type.isInstanceOf(Optional.class)
        ? Optional.of(type.getTypeParameters().get(0))
        : Optional.ofNullable(OPTIONAL_NUMBERS.get(type.getErasedType()))
            .map(number -> types.resolve(number));
  }

  static boolean isText(Class<?> type) {
    return type.isAnnotationPresent(AsText.class);
  }

  /** Returns the schema of a value that is packed into text, which says how to read it. */
  static ObjectNode text(Class<?> type) {
    ObjectNode schema = object().put("type", "string");
    String form =
        Optional.ofNullable(type.getAnnotation(AsText.class)).map(AsText::value).orElse("");
    return schema.put("description", form.isEmpty() ? name(type) + ", as text." : form);
  }

  static ObjectNode choices(Class<?> enumType) {
    ObjectNode schema = object().put("type", "string");
    for (Object constant : enumType.getEnumConstants()) {
      schema.withArrayProperty("enum").add(Names.of((Enum<?>) constant));
    }
    return schema;
  }

  /** {@code DuelEvent.Drew} is {@code DuelEventDrew}, which suits a generated class. */
  private static String name(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return (outer == null ? "" : name(outer)) + type.getSimpleName();
  }

  private static @Nullable List<ResolvedType> members(
      ResolvedType type, SchemaGenerationContext context) {
    return Families.isFamily(type.getErasedType())
        ? Families.members(type.getErasedType()).values().stream()
            .map(member -> context.getTypeContext().resolve(member))
            .toList()
        : null;
  }
}
