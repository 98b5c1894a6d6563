package dev.azar.data.reader.internal;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A path into a pack: {@code death.steps}, {@code collapse[1].squares}, {@code cards.12.attack}. In
 * a list, {@code [i]} is a place from 0, and any other part is an entry's id or name.
 */
public record KeyPath(ImmutableList<String> parts) {
  private static final Pattern INDEX = Pattern.compile("\\[([0-9]{1,9})]");
  private static final Splitter PARTS =
      Splitter.on(Pattern.compile("\\.|(?=\\[)")).trimResults().omitEmptyStrings();

  public static KeyPath parse(String path) {
    return new KeyPath(ImmutableList.copyOf(PARTS.split(path)));
  }

  /** Returns the place of the value at this path, or of the nearest value above it. */
  public Location placeIn(Node root) {
    Node node = root;
    for (String part : parts) {
      Optional<Node> child = Optional.empty();
      if (node instanceof Node.Fields fields) {
        child = fields.get(part);
      } else if (node instanceof Node.Items items) {
        child = indexIn(items, part).map(items.items()::get);
      }
      node = child.orElse(node);
    }
    return node.place();
  }

  /** Returns the tree with the value set, or throws {@link IllegalArgumentException}. */
  public Node set(Node root, Node value) {
    if (parts.isEmpty()) {
      return value;
    }
    String part = parts.get(0);
    KeyPath rest = new KeyPath(parts.subList(1, parts.size()));
    if (root instanceof Node.Fields fields) {
      Node child = fields.get(part).orElse(new Node.Fields(value.place(), ImmutableMap.of()));
      return fields.with(part, rest.set(child, value));
    }
    if (root instanceof Node.Items items) {
      int index = indexIn(items, part).orElseThrow(() -> noEntry(items, part));
      List<Node> changed = new ArrayList<>(items.items());
      changed.set(index, rest.set(changed.get(index), value));
      return new Node.Items(items.place(), ImmutableList.copyOf(changed));
    }
    throw new IllegalArgumentException("there is no \"" + part + "\" inside a single value.");
  }

  private static Optional<Integer> indexIn(Node.Items items, String part) {
    Matcher index = INDEX.matcher(part);
    if (index.matches()) {
      return Optional.of(Integer.parseInt(index.group(1))).filter(i -> i < items.items().size());
    }
    String folded = Names.folded(part);
    return IntStream.range(0, items.items().size())
        .filter(i -> labels(items.items().get(i)).map(Names::folded).anyMatch(folded::equals))
        .boxed()
        .findFirst();
  }

  private static Stream<String> labels(Node entry) {
    return entry instanceof Node.Fields fields
        ? Stream.of("id", "name").flatMap(key -> fields.text(key).stream())
        : Stream.empty();
  }

  private static IllegalArgumentException noEntry(Node.Items items, String part) {
    List<String> known = items.items().stream().flatMap(KeyPath::labels).toList();
    String places = "its places are [0] to [" + (items.items().size() - 1) + "].";
    String nearest = INDEX.matcher(part).matches() ? "" : Names.didYouMean(part, known);
    return new IllegalArgumentException(
        "the list has no entry \"" + part + "\"; " + places + nearest);
  }
}
