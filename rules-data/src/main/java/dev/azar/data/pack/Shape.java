package dev.azar.data.pack;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Primitives;
import com.google.common.reflect.TypeToken;
import dev.azar.kernel.Default;
import dev.azar.kernel.Inline;
import dev.azar.kernel.Names;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** The keys of a record or an Immutables interface, and how to build one from their values. */
record Shape(Class<?> type, ImmutableList<Key> keys) {
  private static final ImmutableSet<Class<?>> EMPTY_IF_ABSENT =
      ImmutableSet.of(Optional.class, OptionalInt.class, OptionalLong.class, OptionalDouble.class);

  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          Stream<Key> keys = type.isRecord() ? components(type) : attributes(type);
          return new Shape(
              type, keys.sorted(Comparator.comparing(Key::name)).collect(toImmutableList()));
        }
      };

  /**
   * One key.
   *
   * @param fallback the text of its default, for a record
   * @param built whether a builder supplies its default
   */
  record Key(
      String name,
      String folded,
      Type type,
      Optional<String> fallback,
      boolean built,
      boolean inline) {
    boolean isEmptyIfAbsent() {
      Class<?> raw = TypeToken.of(type).getRawType();
      return EMPTY_IF_ABSENT.contains(raw)
          || Collection.class.isAssignableFrom(raw)
          || Map.class.isAssignableFrom(raw);
    }
  }

  static Shape of(Class<?> type) {
    return SHAPES.get(type);
  }

  /** The names that may be written, with those of inline parts. */
  ImmutableList<String> names() {
    return keys.stream()
        .flatMap(
            key ->
                key.inline() ? of((Class<?>) key.type()).names().stream() : Stream.of(key.name()))
        .collect(toImmutableList());
  }

  /** Builds the value; throws whatever its own checks throw. */
  Object build(Map<String, Object> values) {
    try {
      return type.isRecord() ? construct(values) : fillBuilder(values);
    } catch (InvocationTargetException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot build a " + type.getName(), e);
    }
  }

  private Object construct(Map<String, Object> values) throws ReflectiveOperationException {
    RecordComponent[] components = type.getRecordComponents();
    Constructor<?> canonical =
        type.getDeclaredConstructor(
            Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
    canonical.setAccessible(true);
    return canonical.newInstance(
        Arrays.stream(components).map(part -> values.get(part.getName())).toArray());
  }

  private Object fillBuilder(Map<String, Object> values) throws ReflectiveOperationException {
    Class<?> builderType = builderOf(type);
    Object builder = builderType.getConstructor().newInstance();
    for (Map.Entry<String, Object> value : values.entrySet()) {
      Method setter =
          setters(builderType, value.getKey())
              .filter(
                  method ->
                      Primitives.wrap(method.getParameterTypes()[0]).isInstance(value.getValue()))
              .findFirst()
              .orElseThrow();
      setter.setAccessible(true);
      setter.invoke(builder, value.getValue());
    }
    Method build = builderType.getMethod("build");
    build.setAccessible(true);
    return build.invoke(builder);
  }

  private static Stream<Key> components(Class<?> type) {
    return Arrays.stream(type.getRecordComponents())
        .map(
            part ->
                new Key(
                    part.getName(),
                    Names.folded(part.getName()),
                    part.getGenericType(),
                    Optional.ofNullable(part.getAnnotation(Default.class)).map(Default::value),
                    false,
                    false));
  }

  private static Stream<Key> attributes(Class<?> type) {
    Class<?> builder = builderOf(type);
    return Arrays.stream(type.getMethods())
        .filter(
            method ->
                method.getParameterCount() == 0
                    && setters(builder, method.getName()).findAny().isPresent())
        .map(
            method ->
                new Key(
                    method.getName(),
                    Names.folded(method.getName()),
                    method.getGenericReturnType(),
                    Optional.empty(),
                    method.isDefault(),
                    method.isAnnotationPresent(Inline.class)));
  }

  private static Stream<Method> setters(Class<?> builder, String name) {
    return Arrays.stream(builder.getMethods())
        .filter(method -> method.getName().equals(name) && method.getParameterCount() == 1);
  }

  private static Class<?> builderOf(Class<?> type) {
    return Arrays.stream(type.getDeclaredClasses())
        .filter(nested -> nested.getSimpleName().equals("Builder"))
        .findFirst()
        .orElseThrow(
            () -> new IllegalStateException(type + " is no record and has no nested Builder"));
  }
}
