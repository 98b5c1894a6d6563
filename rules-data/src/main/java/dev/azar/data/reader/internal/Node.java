package dev.azar.data.reader.internal;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.kernel.Names;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A part of a parsed file. Every scalar is text until a type reads it, so that a card named {@code
 * No} or a code {@code 007} is never taken for something else.
 */
public sealed interface Node {
  Location place();

  /** Returns the items of a list, or any other node as a list of one. */
  default ImmutableList<Node> entries() {
    return this instanceof Items list ? list.items() : ImmutableList.of(this);
  }

  record Scalar(Location place, String text, NumberStyle style) implements Node {
    public Scalar(Location place, String text) {
      this(place, text, NumberStyle.POINT);
    }
  }

  record Items(Location place, ImmutableList<Node> items) implements Node {}

  /** Holds keys as they were written. A key with no value is left out. */
  record Fields(Location place, ImmutableMap<String, Node> fields) implements Node {
    /** Finds the written key that matches a name, ignoring case and spacing. */
    Optional<String> keyFor(String name) {
      if (fields.containsKey(name)) {
        return Optional.of(name);
      }
      String folded = Names.folded(name);
      return fields.keySet().stream().filter(key -> Names.folded(key).equals(folded)).findFirst();
    }

    public Optional<Node> get(String name) {
      return keyFor(name).map(fields::get);
    }

    public Optional<String> text(String name) {
      return get(name)
          .flatMap(
              node ->
                  node instanceof Scalar scalar ? Optional.of(scalar.text()) : Optional.empty());
    }

    Fields with(String name, Node value) {
      return new Fields(
          place,
          ImmutableMap.<String, Node>builder()
              .putAll(fields)
              .put(keyFor(name).orElse(name), value)
              .buildKeepingLast());
    }

    public Fields only(Predicate<String> keep) {
      return new Fields(place, ImmutableMap.copyOf(Maps.filterKeys(fields, keep::test)));
    }
  }

  /** Returns what identifies an entry of a list: its id, or else its name. */
  static Optional<String> identity(Node entry) {
    return entry instanceof Fields fields
        ? fields.text("id").or(() -> fields.text("name")).map(Names::folded)
        : Optional.empty();
  }
}
