package dev.azar.data.pack;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Reads one YAML, JSON or CSV file into records, as leniently and as carefully as a pack. */
public final class Documents {
  private Documents() {}

  /** Reads a file as one value, or throws a {@link BadInputException} with every fault. */
  public static <T> T read(InputFile file, Class<T> type) {
    Problems problems = new Problems();
    Optional<Node> root = parse(file, problems);
    problems.throwIfAny();
    Node node = root.orElse(new Node.Fields(new Location(file.name(), 1), ImmutableMap.of()));
    return bound(new Binder(problems).bind(node, type, ValueRole.ROOT), type, problems);
  }

  /** Reads a table, or a list in YAML or JSON, as one record for each row. */
  public static <T> ImmutableList<T> readRows(InputFile file, Class<T> row) {
    return readRows(file, row, node -> node);
  }

  /** The same for other people's data: a column that the record lacks is no fault. */
  public static <T> ImmutableList<T> readSomeColumns(InputFile file, Class<T> row) {
    return readRows(file, row, onlyColumnsOf(row));
  }

  /**
   * Reads some columns of a table, whatever the file is called, and passes on each row. An {@link
   * IllegalArgumentException} from the action is listed as a fault of that row's line.
   */
  public static <T> void forEachRow(InputFile table, Class<T> row, Consumer<T> action) {
    Problems problems = new Problems();
    bindRows(TableReader.read(table, problems), row, onlyColumnsOf(row), action, problems);
  }

  private static UnaryOperator<Node> onlyColumnsOf(Class<?> row) {
    Map<String, Boolean> byKey = new HashMap<>();
    Predicate<String> keep =
        key -> byKey.computeIfAbsent(key, written -> Shape.of(row).nameOf(written).isPresent());
    return node -> node instanceof Node.Fields fields ? fields.only(keep) : node;
  }

  private static <T> ImmutableList<T> readRows(
      InputFile file, Class<T> row, UnaryOperator<Node> trim) {
    Problems problems = new Problems();
    ImmutableList.Builder<T> rows = ImmutableList.builder();
    bindRows(parse(file, problems), row, trim, rows::add, problems);
    return rows.build();
  }

  private static <T> void bindRows(
      Optional<Node> list,
      Class<T> row,
      UnaryOperator<Node> trim,
      Consumer<T> action,
      Problems problems) {
    Binder binder = new Binder(problems);
    for (Node node : list.map(PackTree::entries).orElse(ImmutableList.of())) {
      try {
        binder.bind(trim.apply(node), row, ValueRole.ROOT).map(row::cast).ifPresent(action);
      } catch (IllegalArgumentException e) {
        problems.add(node.place(), Strings.nullToEmpty(e.getMessage()));
      }
    }
    problems.throwIfAny();
  }

  /** Reads command-line options; see {@link dev.azar.data.Options}. */
  public static <O> O bindOptions(
      Class<O> type, Map<String, String> given, Function<String, InputFile> files) {
    ImmutableMap.Builder<String, Node> fields = ImmutableMap.builder();
    given.forEach(
        (name, text) -> fields.put(name, new Node.Scalar(new Location("--" + name, 0), text)));
    Problems problems = new Problems();
    Node options = new Node.Fields(new Location("options", 0), fields.buildOrThrow());
    return bound(new Binder(problems, files).bind(options, type, ValueRole.ROOT), type, problems);
  }

  static boolean isReadable(String name) {
    return isTable(name) || ImmutableSet.of("yaml", "yml", "json").contains(extension(name));
  }

  static boolean isTable(String name) {
    return ImmutableSet.of("csv", "tsv").contains(extension(name));
  }

  static Optional<Node> parse(InputFile file, Problems problems) {
    if (isTable(file.name())) {
      return TableReader.read(file, problems);
    }
    return extension(file.name()).equals("json")
        ? JsonReader.read(file, problems)
        : YamlReader.read(file, problems);
  }

  static <T> T bound(Optional<Object> value, Class<T> type, Problems problems) {
    problems.throwIfAny();
    return type.cast(value.orElseThrow());
  }

  private static String extension(String name) {
    return Ascii.toLowerCase(name.substring(name.lastIndexOf('.') + 1));
  }
}
