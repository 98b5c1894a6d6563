package dev.azar.data.pack;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.kernel.Names;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
    Node node = root.orElse(new Node.Fields(new Place(file.name(), 1), ImmutableMap.of()));
    return bound(new Binder(problems).bind(node, type, Slot.ROOT), type, problems);
  }

  /** Reads a table, or a list in YAML or JSON, as one record for each row. */
  public static <T> ImmutableList<T> readRows(InputFile file, Class<T> row) {
    return readRows(file, row, node -> node);
  }

  /** The same for other people's data: a column that the record lacks is no fault. */
  public static <T> ImmutableList<T> readSomeColumns(InputFile file, Class<T> row) {
    Set<String> wanted = ImmutableSet.copyOf(Lists.transform(Shape.of(row).names(), Names::folded));
    Map<String, Boolean> byKey = new HashMap<>();
    Predicate<String> keep =
        key -> byKey.computeIfAbsent(key, written -> wanted.contains(Names.folded(written)));
    return readRows(
        file, row, node -> node instanceof Node.Fields fields ? fields.only(keep) : node);
  }

  private static <T> ImmutableList<T> readRows(
      InputFile file, Class<T> row, UnaryOperator<Node> trim) {
    Problems problems = new Problems();
    ImmutableList.Builder<T> rows = ImmutableList.builder();
    Binder binder = new Binder(problems);
    for (Node node : parse(file, problems).map(PackTree::entries).orElse(ImmutableList.of())) {
      binder.bind(trim.apply(node), row, Slot.ROOT).map(row::cast).ifPresent(rows::add);
    }
    problems.throwIfAny();
    return rows.build();
  }

  /** Reads command-line options; see {@link dev.azar.data.Options}. */
  public static <O> O bindOptions(
      Class<O> type, Map<String, String> given, Function<String, InputFile> files) {
    ImmutableMap.Builder<String, Node> fields = ImmutableMap.builder();
    given.forEach(
        (name, text) -> fields.put(name, new Node.Scalar(new Place("--" + name, 0), text)));
    Problems problems = new Problems();
    Node options = new Node.Fields(new Place("options", 0), fields.buildOrThrow());
    return bound(new Binder(problems, files).bind(options, type, Slot.ROOT), type, problems);
  }

  static boolean isReadable(String name) {
    return ImmutableSet.of("yaml", "yml", "json", "csv", "tsv").contains(extension(name));
  }

  static Optional<Node> parse(InputFile file, Problems problems) {
    return switch (extension(file.name())) {
      case "csv", "tsv" -> TableReader.read(file, problems);
      case "json" -> JsonReader.read(file, problems);
      default -> YamlReader.read(file, problems);
    };
  }

  static <T> T bound(Optional<Object> value, Class<T> type, Problems problems) {
    problems.throwIfAny();
    return type.cast(value.orElseThrow());
  }

  private static String extension(String name) {
    return Ascii.toLowerCase(name.substring(name.lastIndexOf('.') + 1));
  }
}
