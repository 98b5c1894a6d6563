package dev.azar.data.internal;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.deser.Deserializers;
import com.fasterxml.jackson.databind.deser.std.StdDelegatingDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.type.CollectionType;
import com.fasterxml.jackson.databind.type.MapType;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.Converter;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pcollections.ConsPStack;
import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;
import org.pcollections.PStack;
import org.pcollections.PVector;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;
import org.pcollections.TreePVector;

/** Reads PCollections, sorted ones in their natural order, through the JDK's collections. */
final class PersistentCollections extends Deserializers.Base {
  private static final ImmutableMap<Class<?>, Function<Collection<?>, Object>> COLLECTIONS =
      ImmutableMap.of(
          PVector.class, TreePVector::from,
          PStack.class, ConsPStack::from,
          PSortedSet.class, items -> TreePSet.fromSortedSet(new TreeSet<>(items)));

  @Override
  public @Nullable JsonDeserializer<?> findCollectionDeserializer(
      CollectionType type,
      DeserializationConfig config,
      BeanDescription bean,
      TypeDeserializer elementType,
      JsonDeserializer<?> element) {
    Function<Collection<?>, Object> copy = COLLECTIONS.get(type.getRawClass());
    if (copy == null) {
      return null;
    }
    JavaType list =
        config.getTypeFactory().constructCollectionType(ArrayList.class, type.getContentType());
    return new StdDelegatingDeserializer<>(new Copy<>(list, type, copy));
  }

  @Override
  public @Nullable JsonDeserializer<?> findMapDeserializer(
      MapType type,
      DeserializationConfig config,
      BeanDescription bean,
      KeyDeserializer key,
      TypeDeserializer valueType,
      JsonDeserializer<?> value) {
    if (type.getRawClass() != PSortedMap.class) {
      return null;
    }
    JavaType map =
        config
            .getTypeFactory()
            .constructMapType(TreeMap.class, type.getKeyType(), type.getContentType());
    return new StdDelegatingDeserializer<>(
        new Copy<SortedMap<?, ?>>(map, type, TreePMap::fromSortedMap));
  }

  private record Copy<T>(JavaType from, JavaType to, Function<T, Object> copy)
      implements Converter<T, Object> {
    @Override
    public Object convert(T value) {
      return copy.apply(value);
    }

    @Override
    public JavaType getInputType(TypeFactory types) {
      return from;
    }

    @Override
    public JavaType getOutputType(TypeFactory types) {
      return to;
    }
  }
}
