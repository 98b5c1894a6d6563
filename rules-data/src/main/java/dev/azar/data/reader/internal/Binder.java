package dev.azar.data.reader.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.hash.Hashing;
import dev.azar.data.Families;
import dev.azar.data.InputFile;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Names;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Turns nodes into typed values. It carries on after a fault, so that one run lists them all. It
 * also writes what it reads in a canonical form, from which the pack's hash is made.
 */
public final class Binder {
  private static final String KIND = "kind";
  private static final Splitter CELL_LIST = Splitter.on('|').trimResults().omitEmptyStrings();

  private final Reading reading;
  private final Function<String, InputFile> files;
  private final StringBuilder canonical = new StringBuilder();

  private Binder(Reading reading, Function<String, InputFile> files) {
    this.reading = reading;
    this.files = files;
  }

  /** Creates a binder for the content of files, which may not name other files. */
  public Binder(Reading reading) {
    this(
        reading,
        name -> {
          throw new IllegalArgumentException("a file cannot name another file.");
        });
  }

  /** Hashes the keys that were written, so that adding a default changes no older hash. */
  public String hash() {
    return Hashing.sha256().hashString(canonical, UTF_8).toString().substring(0, 16);
  }

  /** Reads command-line options, given by name without their dashes. */
  public static <O> O options(
      Class<O> type, Map<String, String> given, Function<String, InputFile> files) {
    ImmutableMap.Builder<String, Node> fields = ImmutableMap.builder();
    given.forEach(
        (name, text) -> fields.put(name, new Node.Scalar(new Location("--" + name, 0), text)));
    Node options = new Node.Fields(new Location("options", 0), fields.buildOrThrow());
    return new Binder(new Reading(), files).bindOrThrow(options, type);
  }

  /** Returns the node's value, or throws every fault of the reading so far. */
  public <T> T bindOrThrow(Node node, Class<T> type) {
    Optional<T> value = bind(node, type);
    reading.throwIfFaulty();
    return value.orElseThrow();
  }

  /** Returns the node's value, or records its faults and returns empty. */
  public <T> Optional<T> bind(Node node, Class<T> type) {
    return bind(node, type, ValueRole.ROOT).map(type::cast);
  }

  private Optional<Object> bind(Node node, Type type, ValueRole role) {
    try {
      return convert(node, type, role);
    } catch (InvalidValueException e) {
      report(e, node, reading);
    } catch (IllegalArgumentException e) {
      fault(node, role, Strings.nullToEmpty(e.getMessage()));
    }
    return Optional.empty();
  }

  /** Records each fault that a value's own checks found, at the place of its key. */
  public static void report(InvalidValueException invalid, Node node, Reading reading) {
    for (InvalidValueException.Fault fault : invalid.faults()) {
      Location place = KeyPath.parse(fault.path()).placeIn(node);
      reading.fault(place, place.isOption(fault.path()) ? fault.message() : fault.toString());
    }
  }

  private Optional<Object> convert(Node node, Type type, ValueRole role) {
    Class<?> raw = raw(type);
    if (Scalars.reads(raw)) {
      Object value = Scalars.read(scalar(node), raw, role, reading);
      String spelling = spelling(value);
      canonical.append(spelling.length()).append(':').append(spelling);
      return Optional.of(value);
    }
    if (raw == InputFile.class) {
      return Optional.of(files.apply(scalar(node).text()));
    }
    if (raw == Optional.class) {
      return bind(node, argument(type, 0), role).map(Optional::of);
    }
    if (raw == OptionalInt.class) {
      return bind(node, int.class, role).map(value -> OptionalInt.of((Integer) value));
    }
    if (raw == OptionalLong.class) {
      return bind(node, long.class, role).map(value -> OptionalLong.of((Long) value));
    }
    if (raw == OptionalDouble.class) {
      return bind(node, double.class, role).map(value -> OptionalDouble.of((Double) value));
    }
    if (Collection.class.isAssignableFrom(raw)) {
      return list(node, argument(type, 0), role).map(items -> collection(raw, items));
    }
    if (Map.class.isAssignableFrom(raw)) {
      return map(fields(node), argument(type, 0), argument(type, 1), role);
    }
    return Families.isFamily(raw)
        ? member(node, raw, role)
        : object(fields(node), Shape.of(raw), role);
  }

  private Optional<List<Object>> list(Node node, Type itemType, ValueRole role) {
    List<Node> items =
        node instanceof Node.Items listed
            ? listed.items()
            : node instanceof Node.Scalar cell
                ? CELL_LIST
                    .splitToStream(cell.text())
                    .<Node>map(text -> new Node.Scalar(cell.place(), text, cell.style()))
                    .toList()
                : List.of(node);
    List<Object> values = new ArrayList<>();
    canonical.append('[');
    items.forEach(item -> bind(item, itemType, role).ifPresent(values::add));
    canonical.append(']');
    return hasUniqueIds(items) && values.size() == items.size()
        ? Optional.of(values)
        : Optional.empty();
  }

  private boolean hasUniqueIds(List<Node> items) {
    Map<String, Location> seen = new HashMap<>();
    boolean unique = true;
    for (Node item : items) {
      Optional<String> id =
          item instanceof Node.Fields fields ? fields.text("id") : Optional.empty();
      Location earlier = id.isPresent() ? seen.putIfAbsent(sameId(id.get()), item.place()) : null;
      if (earlier != null) {
        reading.fault(
            item.place(),
            "the id \"" + id.orElseThrow() + "\" is also used at " + earlier + ". Change one.");
        unique = false;
      }
    }
    return unique;
  }

  /** Normalises an id, because people take ids that differ in case or leading zeros as one. */
  private static String sameId(String id) {
    return CharMatcher.is('0').trimLeadingFrom(id.strip()).toLowerCase(Locale.ROOT);
  }

  /** Binds a map in the order of its keys, so that the written order changes no hash. */
  private Optional<Object> map(Node.Fields node, Type keyType, Type valueType, ValueRole role) {
    SortedMap<Object, Node> sorted = new TreeMap<>();
    node.fields()
        .forEach(
            (text, value) ->
                new Binder(reading)
                    .bind(new Node.Scalar(value.place(), text), keyType, role)
                    .ifPresent(
                        key -> {
                          Node earlier = sorted.putIfAbsent(key, value);
                          if (earlier != null) {
                            reading.duplicate(text, value.place(), earlier.place());
                          }
                        }));
    SortedMap<Object, Object> values = new TreeMap<>();
    canonical.append('{');
    sorted.forEach(
        (key, value) -> {
          canonical.append(spelling(key)).append('=');
          bind(value, valueType, role.named(spelling(key)))
              .ifPresent(bound -> values.put(key, bound));
        });
    canonical.append('}');
    return values.size() == node.fields().size()
        ? Optional.of(ImmutableSortedMap.copyOfSorted(values))
        : Optional.empty();
  }

  /** Binds a member of a sealed family, named by the key {@code kind} or by a bare word. */
  private Optional<Object> member(Node node, Class<?> family, ValueRole role) {
    Node.Fields fields =
        node instanceof Node.Scalar
            ? new Node.Fields(node.place(), ImmutableMap.of(KIND, node))
            : fields(node);
    ImmutableMap<String, Class<?>> members = Families.members(family);
    String kinds = String.join(", ", members.keySet());
    String kind =
        fields
            .text(KIND)
            .orElseThrow(
                () ->
                    new IllegalArgumentException("\"kind\" is missing. Add one of " + kinds + "."));
    Class<?> member = Scalars.oneOf(kind, members);
    canonical.append(Names.of(member));
    return object(fields.only(key -> !Names.folded(key).equals(KIND)), Shape.of(member), role);
  }

  private Optional<Object> object(Node.Fields node, Shape shape, ValueRole role) {
    Map<String, Node> given = byKnownKey(node, shape);
    Map<String, Object> values = new HashMap<>();
    boolean whole = true;
    canonical.append('{');
    for (Shape.Key key : shape.keys()) {
      Node value = key.inline() ? inlinePart(node, key) : given.get(key.name());
      if (value == null && key.built()) {
        continue;
      }
      Optional<Object> bound =
          value == null
              ? absent(node, key, given.size() < node.fields().size(), role)
              : present(value, key);
      bound.ifPresent(found -> values.put(key.name(), found));
      whole &= bound.isPresent();
    }
    canonical.append('}');
    return whole ? Optional.of(shape.build(values)) : Optional.empty();
  }

  private Map<String, Node> byKnownKey(Node.Fields node, Shape shape) {
    Map<String, Node> given = new HashMap<>();
    node.fields()
        .forEach(
            (key, value) -> {
              Optional<String> name = shape.nameOf(key);
              Node earlier = name.isPresent() ? given.putIfAbsent(name.get(), value) : null;
              if (name.isEmpty()) {
                reading.faultOnce(
                    value.place(),
                    key,
                    () -> "\"" + key + "\" is unknown." + remedy(key, value.place(), shape));
              } else if (earlier != null) {
                reading.duplicate(key, value.place(), earlier.place());
              }
            });
    return given;
  }

  private static String remedy(String key, Location place, Shape shape) {
    return FileFormats.isTable(place.file())
        ? TableReader.remedyFor(key, shape.names())
        : Names.didYouMean(key, shape.names());
  }

  private static Node inlinePart(Node.Fields node, Shape.Key key) {
    return node.only(name -> Shape.of(raw(key.type())).nameOf(name).isPresent());
  }

  private Optional<Object> present(Node value, Shape.Key key) {
    if (value instanceof Node.Items list && list.items().size() > key.mostEntries()) {
      fault(
          value,
          key.role(),
          "there are "
              + list.items().size()
              + " entries, more than the limit of "
              + key.mostEntries()
              + ".");
      return Optional.empty();
    }
    canonical.append(key.name()).append('=');
    return bind(value, key.type(), key.role());
  }

  private Optional<Object> absent(
      Node owner, Shape.Key key, boolean maybeMisspelt, ValueRole role) {
    if (key.fallback().isPresent()) {
      return new Binder(reading)
          .bind(new Node.Scalar(owner.place(), key.fallback().get()), key.type(), key.role());
    }
    if (key.isEmptyIfAbsent()) {
      return Optional.of(empty(raw(key.type())));
    }
    if (!maybeMisspelt) {
      fault(owner, role, "\"" + key.name() + "\" is missing. Add it.");
    }
    return Optional.empty();
  }

  private void fault(Node node, ValueRole role, String message) {
    boolean named = !role.label().isEmpty() && !node.place().isOption(role.label());
    reading.fault(node.place(), named ? role.label() + ": " + message : message);
  }

  private static Object empty(Class<?> raw) {
    if (Collection.class.isAssignableFrom(raw)) {
      return collection(raw, List.of());
    }
    return Stream.of(
            Optional.empty(),
            OptionalInt.empty(),
            OptionalLong.empty(),
            OptionalDouble.empty(),
            ImmutableSortedMap.of())
        .filter(raw::isInstance)
        .findFirst()
        .orElseThrow();
  }

  private static Object collection(Class<?> raw, List<Object> items) {
    if (SortedSet.class.isAssignableFrom(raw)) {
      return ImmutableSortedSet.copyOf(items);
    }
    return Set.class.isAssignableFrom(raw)
        ? ImmutableSet.copyOf(items)
        : ImmutableList.copyOf(items);
  }

  private static String spelling(Object value) {
    if (value instanceof Double number) {
      return Double.toHexString(number);
    }
    return value instanceof Enum<?> constant ? Names.of(constant) : value.toString();
  }

  private static Node.Scalar scalar(Node node) {
    if (node instanceof Node.Scalar scalar) {
      return scalar;
    }
    throw new IllegalArgumentException(
        "expected a single value, but found " + (node instanceof Node.Items ? "a list." : "keys."));
  }

  private static Node.Fields fields(Node node) {
    if (node instanceof Node.Fields fields) {
      return fields;
    }
    throw new IllegalArgumentException(
        "expected keys with values, but found "
            + (node instanceof Node.Scalar scalar ? "\"" + scalar.text() + "\"." : "a list."));
  }

  static Class<?> raw(Type type) {
    return type instanceof Class<?> plain
        ? plain
        : (Class<?>) ((ParameterizedType) type).getRawType();
  }

  private static Type argument(Type type, int index) {
    return ((ParameterizedType) type).getActualTypeArguments()[index];
  }
}
