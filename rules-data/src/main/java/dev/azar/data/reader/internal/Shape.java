package dev.azar.data.reader.internal;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.azar.kernel.Default;
import dev.azar.kernel.Inline;
import dev.azar.kernel.Names;
import dev.azar.kernel.internal.MostEntries;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * The keys of a record or an Immutables interface, and how to build one from their values.
 *
 * @param keys the keys, sorted by name
 * @param byFoldedName each name that may be written, by its {@link Names#folded} form
 */
public record Shape(
    ImmutableList<Key> keys, ImmutableMap<String, String> byFoldedName, Factory factory) {
  private static final ImmutableSet<Class<?>> OPTIONALS =
      ImmutableSet.of(Optional.class, OptionalInt.class, OptionalLong.class, OptionalDouble.class);

  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          try {
            return type.isRecord() ? ofRecord(type) : ofInterface(type);
          } catch (NoSuchMethodException e) {
            throw new IllegalStateException(type + " cannot be built from a file", e);
          }
        }
      };

  /**
   * One key of the type.
   *
   * @param fallback the text of its default, for a record
   * @param built whether a builder supplies its default
   * @param mostEntries the limit that a list declares
   */
  public record Key(
      ValueRole role,
      Type type,
      Optional<String> fallback,
      boolean built,
      boolean inline,
      int mostEntries) {
    public String name() {
      return role.label();
    }

    /** Returns the number that 100% stands for, or 0 if the value is not a share. */
    public int outOf() {
      return role.outOf();
    }

    public boolean isRequired() {
      return fallback.isEmpty() && !built && !isEmptyIfAbsent();
    }

    boolean isEmptyIfAbsent() {
      Class<?> raw = Binder.raw(type);
      return OPTIONALS.contains(raw)
          || Collection.class.isAssignableFrom(raw)
          || Map.class.isAssignableFrom(raw);
    }
  }

  interface Factory {
    Object build(Map<String, Object> values) throws ReflectiveOperationException;
  }

  public static Shape of(Class<?> type) {
    return SHAPES.get(type);
  }

  /** Returns the keys as a file has them, with those of an inline part in its place. */
  public ImmutableList<Key> writtenKeys() {
    return written(keys);
  }

  public ImmutableList<String> names() {
    return byFoldedName.values().asList();
  }

  /** Returns the type of each key by its name, with an inline part as one key. */
  public ImmutableMap<String, Type> types() {
    return keys.stream().collect(toImmutableMap(Key::name, Key::type));
  }

  /** Returns the name that a written key stands for, ignoring case and spacing. */
  public Optional<String> nameOf(String written) {
    return Optional.ofNullable(byFoldedName.get(Names.folded(written)));
  }

  /** Builds the value, and passes on any exception from its own checks. */
  Object build(Map<String, Object> values) {
    try {
      return factory.build(values);
    } catch (InvocationTargetException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot build a value from " + names(), e);
    }
  }

  private static Shape ofRecord(Class<?> type) throws NoSuchMethodException {
    List<RecordComponent> parts = List.of(type.getRecordComponents());
    Constructor<?> canonical =
        type.getDeclaredConstructor(
            parts.stream().map(RecordComponent::getType).toArray(Class<?>[]::new));
    canonical.setAccessible(true);
    return withKeys(
        parts.stream()
            .map(
                part ->
                    new Key(
                        ValueRole.of(part.getName(), part),
                        part.getGenericType(),
                        Optional.ofNullable(part.getAnnotation(Default.class)).map(Default::value),
                        false,
                        false,
                        Integer.MAX_VALUE)),
        values ->
            canonical.newInstance(
                Lists.transform(parts, part -> requireNonNull(values.get(part.getName())))
                    .toArray()));
  }

  private static Shape ofInterface(Class<?> type) throws NoSuchMethodException {
    Class<?> builder =
        Arrays.stream(type.getDeclaredClasses())
            .filter(nested -> nested.getSimpleName().equals("Builder"))
            .findFirst()
            .orElseThrow(
                () -> new NoSuchMethodException("it is no record, and has no nested Builder"));
    Constructor<?> newBuilder = builder.getConstructor();
    Method build = builder.getMethod("build");
    build.setAccessible(true);
    Map<String, Method> setters = new HashMap<>();
    List<Key> keys = new ArrayList<>();
    for (Method attribute : type.getMethods()) {
      setterOf(builder, attribute)
          .ifPresent(
              setter -> {
                setter.setAccessible(true);
                setters.put(attribute.getName(), setter);
                keys.add(
                    new Key(
                        ValueRole.of(attribute.getName(), attribute),
                        attribute.getGenericReturnType(),
                        Optional.empty(),
                        attribute.isDefault(),
                        attribute.isAnnotationPresent(Inline.class),
                        mostEntries(attribute)));
              });
    }
    return withKeys(
        keys.stream(),
        values -> {
          Object filled = newBuilder.newInstance();
          for (Map.Entry<String, Object> value : values.entrySet()) {
            requireNonNull(setters.get(value.getKey())).invoke(filled, value.getValue());
          }
          return build.invoke(filled);
        });
  }

  private static int mostEntries(Method attribute) {
    MostEntries limit = attribute.getAnnotation(MostEntries.class);
    return limit == null ? Integer.MAX_VALUE : limit.value();
  }

  private static Optional<Method> setterOf(Class<?> builder, Method attribute) {
    return Arrays.stream(builder.getMethods())
        .filter(
            method ->
                attribute.getParameterCount() == 0
                    && method.getName().equals(attribute.getName())
                    && method.getParameterCount() == 1)
        .filter(method -> method.getParameterTypes()[0].isAssignableFrom(attribute.getReturnType()))
        .findFirst();
  }

  private static Shape withKeys(Stream<Key> unsorted, Factory factory) {
    ImmutableList<Key> keys =
        unsorted.sorted(Comparator.comparing(Key::name)).collect(toImmutableList());
    ImmutableMap<String, String> names =
        written(keys).stream().map(Key::name).collect(toImmutableMap(Names::folded, name -> name));
    return new Shape(keys, names, factory);
  }

  private static ImmutableList<Key> written(List<Key> keys) {
    return keys.stream()
        .flatMap(
            key -> key.inline() ? of((Class<?>) key.type()).writtenKeys().stream() : Stream.of(key))
        .collect(toImmutableList());
  }
}
