package dev.azar.data.pack;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Joins the files of a pack into one tree. {@code pack.yaml} holds any keys; a file {@code
 * cards.csv} holds the key {@code cards}; the files of a folder {@code dialogues} make up that
 * list. The same layout under {@code generated/} lies beneath the rest, and under {@code authored/}
 * above it.
 */
final class PackTree {
  private static final ImmutableList<String> LAYERS =
      ImmutableList.of("generated/", "", "authored/");

  private PackTree() {}

  /** Only the manifest and the files of wanted keys are opened, so a game pays for no other. */
  static Node.Fields read(PackFiles files, Predicate<String> wanted, Problems problems) {
    Node.Fields empty =
        new Node.Fields(new Place(files.origin() + "/" + PackFiles.MANIFEST, 1), ImmutableMap.of());
    Node.Fields tree = empty;
    for (String layer : LAYERS) {
      Node.Fields own = empty;
      for (String path : files.files().keySet()) {
        if (layerOf(path).equals(layer)
            && isContent(path)
            && isWanted(path.substring(layer.length()), wanted)) {
          Optional<Node> node = Documents.parse(files.file(path), problems);
          if (node.isPresent()) {
            own = add(own, path.substring(layer.length()), node.get(), problems);
          }
        }
      }
      tree = overlay(tree, own, true);
    }
    return tree;
  }

  /**
   * The upper keys over the lower ones.
   *
   * @param byEntry whether lists merge, an upper entry replacing its namesake; else the upper list
   *     wins
   */
  static Node.Fields overlay(Node.Fields lower, Node.Fields upper, boolean byEntry) {
    Node.Fields merged = new Node.Fields(upper.place(), lower.fields());
    for (Map.Entry<String, Node> field : upper.fields().entrySet()) {
      Node above = field.getValue();
      Node below = lower.get(field.getKey()).orElse(null);
      if (below instanceof Node.Fields under && above instanceof Node.Fields over) {
        above = overlay(under, over, byEntry);
      } else if (byEntry && below instanceof Node.Items under && above instanceof Node.Items over) {
        above = mergeEntries(under, over);
      }
      merged = merged.with(field.getKey(), above);
    }
    return merged;
  }

  static ImmutableList<Node> entries(Node node) {
    return node instanceof Node.Items items ? items.items() : ImmutableList.of(node);
  }

  private static Node mergeEntries(Node.Items lower, Node.Items upper) {
    Map<String, Integer> replaceable = new HashMap<>();
    List<Node> merged = new ArrayList<>(lower.items());
    for (int i = 0; i < merged.size(); i++) {
      int index = i;
      Node.identity(merged.get(i)).ifPresent(id -> replaceable.putIfAbsent(id, index));
    }
    for (Node entry : upper.items()) {
      Node.identity(entry)
          .map(replaceable::remove)
          .ifPresentOrElse(index -> merged.set(index, entry), () -> merged.add(entry));
    }
    return new Node.Items(upper.place(), ImmutableList.copyOf(merged));
  }

  private static Node.Fields add(Node.Fields layer, String path, Node node, Problems problems) {
    if (path.equals(PackFiles.MANIFEST)) {
      if (!(node instanceof Node.Fields manifest)) {
        problems.add(node.place(), "expected keys with values, such as \"format: 1\".");
        return layer;
      }
      Node.Fields all = layer;
      for (Map.Entry<String, Node> field : manifest.fields().entrySet()) {
        all = put(all, field.getKey(), field.getValue(), problems);
      }
      return all;
    }
    int slash = path.indexOf('/');
    if (slash < 0) {
      return put(layer, path.substring(0, path.lastIndexOf('.')), node, problems);
    }
    String key = path.substring(0, slash);
    ImmutableList<Node> earlier = layer.get(key).map(PackTree::entries).orElse(ImmutableList.of());
    return layer.with(
        key,
        new Node.Items(
            node.place(), ImmutableList.copyOf(Iterables.concat(earlier, entries(node)))));
  }

  private static Node.Fields put(Node.Fields layer, String key, Node value, Problems problems) {
    layer.get(key).ifPresent(earlier -> problems.addDuplicate(key, value.place(), earlier.place()));
    return layer.with(key, value);
  }

  private static boolean isWanted(String path, Predicate<String> wanted) {
    int slash = path.indexOf('/');
    return path.equals(PackFiles.MANIFEST)
        || wanted.test(path.substring(0, slash < 0 ? path.lastIndexOf('.') : slash));
  }

  private static String layerOf(String path) {
    return LAYERS.stream()
        .filter(layer -> !layer.isEmpty() && path.startsWith(layer))
        .findFirst()
        .orElse("");
  }

  /** What {@code pack generate} reads lies under {@code sources/}, and is not loaded. */
  private static boolean isContent(String path) {
    return Documents.isReadable(path) && !path.startsWith("sources/");
  }
}
