package dev.azar.data.pack;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.reader.internal.Binder;
import dev.azar.data.reader.internal.FileFormats;
import dev.azar.data.reader.internal.Location;
import dev.azar.data.reader.internal.Node;
import dev.azar.data.reader.internal.Reading;
import dev.azar.data.reader.internal.Shape;
import dev.azar.data.reader.internal.TableReader;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Reads one YAML, JSON or CSV file into records, by the same rules as the files of a pack. */
public final class Documents {
  private Documents() {}

  /** Reads a file as one value, or throws a {@link BadInputException} with every fault. */
  public static <T> T read(InputFile file, Class<T> type) {
    Reading reading = new Reading();
    Optional<Node> root = FileFormats.parse(file, reading);
    reading.giveWarnings();
    reading.throwIfFaulty();
    Node node = root.orElse(new Node.Fields(new Location(file.name(), 1), ImmutableMap.of()));
    return new Binder(reading).bindOrThrow(node, type);
  }

  /** Reads a table, or a list in YAML or JSON, as one record for each row. */
  public static <T> ImmutableList<T> readRows(InputFile file, Class<T> row) {
    return readRows(file, row, node -> node);
  }

  /** Reads rows as {@link #readRows} does, but ignores columns that the record lacks. */
  public static <T> ImmutableList<T> readSomeColumns(InputFile file, Class<T> row) {
    return readRows(file, row, onlyColumnsOf(row));
  }

  /**
   * Reads some columns of a table, whatever the file is called, and passes on each row. An {@link
   * IllegalArgumentException} from the action is listed as a fault of that row's line.
   */
  public static <T> void forEachRow(InputFile table, Class<T> row, Consumer<T> action) {
    Reading reading = new Reading();
    bindRows(TableReader.read(table, reading), row, onlyColumnsOf(row), action, reading);
  }

  private static UnaryOperator<Node> onlyColumnsOf(Class<?> row) {
    Map<String, Boolean> byKey = new HashMap<>();
    Predicate<String> keep =
        key -> byKey.computeIfAbsent(key, written -> Shape.of(row).nameOf(written).isPresent());
    return node -> node instanceof Node.Fields fields ? fields.only(keep) : node;
  }

  private static <T> ImmutableList<T> readRows(
      InputFile file, Class<T> row, UnaryOperator<Node> trim) {
    Reading reading = new Reading();
    ImmutableList.Builder<T> rows = ImmutableList.builder();
    bindRows(FileFormats.parse(file, reading), row, trim, rows::add, reading);
    return rows.build();
  }

  private static <T> void bindRows(
      Optional<Node> list,
      Class<T> row,
      UnaryOperator<Node> trim,
      Consumer<T> action,
      Reading reading) {
    reading.giveWarnings();
    Binder binder = new Binder(reading);
    for (Node node : list.map(Node::entries).orElse(ImmutableList.of())) {
      try {
        binder.bind(trim.apply(node), row).ifPresent(action);
      } catch (IllegalArgumentException e) {
        reading.fault(node.place(), Strings.nullToEmpty(e.getMessage()));
      }
    }
    reading.throwIfFaulty();
  }

  /** Reads command-line options; see {@link dev.azar.data.Options}. */
  public static <O> O bindOptions(
      Class<O> type, Map<String, String> given, Function<String, InputFile> files) {
    return Binder.options(type, given, files);
  }
}
