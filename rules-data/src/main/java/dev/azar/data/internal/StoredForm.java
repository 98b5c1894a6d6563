package dev.azar.data.internal;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.deser.std.FromStringDeserializer;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.jsontype.TypeResolverBuilder;
import com.fasterxml.jackson.databind.jsontype.impl.StdTypeResolverBuilder;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.google.common.collect.ImmutableSet;
import dev.azar.data.Families;
import dev.azar.data.TextForm;
import dev.azar.kernel.AsText;
import dev.azar.kernel.Names;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Teaches Jackson the kernel's conventions, so that the rules need no Jackson annotations. */
public final class StoredForm extends SimpleModule {
  private static final long serialVersionUID = 1;

  @Override
  public void setupModule(SetupContext context) {
    addDeserializer(JsonNode.class, new ExactTrees());
    super.setupModule(context);
    context.insertAnnotationIntrospector(new Conventions());
    context.addBeanSerializerModifier(new OnlyComponents());
    context.addDeserializers(new PersistentCollections());
  }

  private static final class Conventions extends NopAnnotationIntrospector {
    private static final long serialVersionUID = 1;
    private static final JsonTypeInfo.Value BY_NAME =
        JsonTypeInfo.Value.construct(
            JsonTypeInfo.Id.NAME, JsonTypeInfo.As.PROPERTY, "@type", null, false, true);
    private static final ImmutableSet<Class<?>> OPTIONALS =
        ImmutableSet.of(
            Optional.class, OptionalInt.class, OptionalLong.class, OptionalDouble.class);

    @Override
    public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(
        MapperConfig<?> config, Annotated type) {
      return type instanceof AnnotatedClass && inFamily(type.getRawType()) ? BY_NAME : null;
    }

    /** Jackson's own introspector builds a resolver only from what it found itself. */
    @Override
    public @Nullable TypeResolverBuilder<?> findTypeResolver(
        MapperConfig<?> config, AnnotatedClass type, JavaType base) {
      return inFamily(type.getRawType()) ? new StdTypeResolverBuilder(BY_NAME) : null;
    }

    @Override
    public @Nullable List<NamedType> findSubtypes(Annotated type) {
      if (!(type instanceof AnnotatedClass) || !Families.isFamily(type.getRawType())) {
        return null;
      }
      return Families.members(type.getRawType()).entrySet().stream()
          .map(member -> new NamedType(member.getValue(), member.getKey()))
          .toList();
    }

    @Override
    public @Nullable String findTypeName(AnnotatedClass type) {
      return inFamily(type.getRawType()) ? Names.of(type.getRawType()) : null;
    }

    @Override
    public String[] findEnumValues(
        MapperConfig<?> config, AnnotatedClass type, Enum<?>[] constants, String[] names) {
      return Arrays.stream(constants).map(Names::of).toArray(String[]::new);
    }

    @Override
    public JsonSetter.Value findSetterInfo(Annotated property) {
      return OPTIONALS.contains(property.getRawType())
          ? JsonSetter.Value.empty()
          : JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL);
    }

    @Override
    public @Nullable Object findSerializer(Annotated type) {
      boolean inTextFamily =
          type instanceof AnnotatedClass
              && Arrays.stream(type.getRawType().getInterfaces())
                  .anyMatch(family -> family.isAnnotationPresent(AsText.class));
      return isText(type) || inTextFamily ? ToStringSerializer.instance : null;
    }

    @Override
    public @Nullable Object findDeserializer(Annotated type) {
      return isText(type) ? new Parsed(type.getRawType()) : null;
    }

    @Override
    public @Nullable Object findKeyDeserializer(Annotated type) {
      if (!isText(type)) {
        return null;
      }
      return new KeyDeserializer() {
        @Override
        public Object deserializeKey(String key, DeserializationContext context) {
          return TextForm.parse(type.getRawType(), key);
        }
      };
    }

    private static boolean inFamily(Class<?> type) {
      return Families.isFamily(type)
          || (type.isRecord() && Arrays.stream(type.getInterfaces()).anyMatch(Families::isFamily));
    }

    private static boolean isText(Annotated type) {
      return type instanceof AnnotatedClass && type.getRawType().isAnnotationPresent(AsText.class);
    }
  }

  private static final class Parsed extends FromStringDeserializer<Object> {
    private static final long serialVersionUID = 1;

    Parsed(Class<?> type) {
      super(type);
    }

    @Override
    protected Object _deserialize(String text, DeserializationContext context) {
      return TextForm.parse(handledType(), text);
    }

    @Override
    protected Object _deserializeFromEmptyString(DeserializationContext context) {
      return TextForm.parse(handledType(), "");
    }
  }

  /** A record stores its components, and not what a method such as {@code isOver()} derives. */
  private static final class OnlyComponents extends BeanSerializerModifier {
    private static final long serialVersionUID = 1;

    @Override
    public List<BeanPropertyWriter> changeProperties(
        SerializationConfig config, BeanDescription bean, List<BeanPropertyWriter> properties) {
      if (bean.getBeanClass().isRecord()) {
        List<String> components =
            Arrays.stream(bean.getBeanClass().getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
        properties.removeIf(property -> !components.contains(property.getName()));
      }
      return properties;
    }
  }
}
