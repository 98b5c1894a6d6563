package dev.azar.data.pack;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import dev.azar.data.reader.internal.FileFormats;
import dev.azar.data.reader.internal.Location;
import dev.azar.data.reader.internal.Node;
import dev.azar.data.reader.internal.Reading;
import dev.azar.data.reader.internal.Shape;
import dev.azar.kernel.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Joins the files of a pack into one tree. {@code pack.yaml} holds any keys; a file {@code
 * cards.csv} holds the key {@code cards}; the files of a folder {@code dialogues} make up that
 * list. Files under {@code authored/} override these, which in turn override those under {@code
 * generated/}.
 */
final class PackTree {
  private static final ImmutableList<String> LAYERS =
      ImmutableList.of("generated/", "", "authored/");
  private static final Pattern UNREAD =
      Pattern.compile("(?i)([^./]+)(\\.(csv|ya?ml|json))?\\.(txt|xls[xmb]?|ods|numbers)");

  /** Matches a name such as {@code cards.csv.txt}, which Notepad gives a file saved as text. */
  private static final Pattern RENAMED = Pattern.compile("(?i)(.+\\.([ct]sv|ya?ml|json))\\.txt");

  /** The keys of one layer as its files are read. The maps are by folded name. */
  private static final class LayerKeys {
    private final Reading reading;
    private final Map<String, String> names = new LinkedHashMap<>();
    private final Map<String, Node> single = new HashMap<>();
    private final ListMultimap<String, Node> inFolders = ArrayListMultimap.create();

    LayerKeys(Reading reading) {
      this.reading = reading;
    }

    void add(String path, Node node) {
      int slash = path.indexOf('/');
      if (slash >= 0) {
        inFolders.put(named(path.substring(0, slash)), node);
      } else if (!path.equals(PackFiles.MANIFEST)) {
        put(path.substring(0, path.lastIndexOf('.')), node);
      } else if (node instanceof Node.Fields manifest) {
        manifest.fields().forEach(this::put);
      } else {
        reading.fault(node.place(), "expected keys with values, such as \"format: 1\".");
      }
    }

    Node.Fields keys(Location place) {
      ImmutableMap.Builder<String, Node> keys = ImmutableMap.builder();
      names.forEach((folded, name) -> keys.put(name, valueOf(folded)));
      return new Node.Fields(place, keys.buildOrThrow());
    }

    private Node valueOf(String folded) {
      List<Node> files = inFolders.get(folded);
      if (files.isEmpty()) {
        return requireNonNull(single.get(folded));
      }
      return new Node.Items(
          files.get(files.size() - 1).place(),
          Stream.concat(Stream.ofNullable(single.get(folded)), files.stream())
              .flatMap(node -> node.entries().stream())
              .collect(toImmutableList()));
    }

    private void put(String key, Node value) {
      Node earlier = single.put(named(key), value);
      if (earlier != null) {
        reading.duplicate(key, value.place(), earlier.place());
      }
    }

    private String named(String key) {
      String folded = Names.folded(key);
      names.putIfAbsent(folded, key);
      return folded;
    }
  }

  private PackTree() {}

  /** Reads the manifest and the files of the wanted keys. Other files are not opened. */
  static Node.Fields read(PackFiles files, Predicate<String> wanted, Reading reading) {
    Location start = new Location(files.origin() + "/" + PackFiles.MANIFEST, 1);
    Node.Fields tree = new Node.Fields(start, ImmutableMap.of());
    for (String prefix : LAYERS) {
      LayerKeys layer = new LayerKeys(reading);
      for (String path : files.files().keySet()) {
        if (layerOf(path).equals(prefix)
            && isContent(path)
            && isWanted(path.substring(prefix.length()), wanted)) {
          FileFormats.parse(files.file(path), reading)
              .ifPresent(node -> layer.add(path.substring(prefix.length()), node));
        }
      }
      tree = overlay(tree, layer.keys(start), true);
    }
    return tree;
  }

  /** Reports files such as {@code cards.xlsx}, whose key would silently get its default. */
  static void checkNoneIsUnread(PackFiles files, Node.Fields tree, Shape shape, Reading reading) {
    for (String path : files.files().keySet()) {
      Matcher unread = UNREAD.matcher(path.substring(layerOf(path).length()));
      Matcher renamed = RENAMED.matcher(path);
      boolean onlySource =
          unread.matches()
              && shape.nameOf(unread.group(1)).isPresent()
              && tree.get(unread.group(1)).isEmpty();
      boolean onlyCopy =
          renamed.matches()
              && isContent(renamed.group(1))
              && !files.files().containsKey(renamed.group(1));
      if (onlySource || onlyCopy) {
        reading.fault(
            new Location(files.file(path).name(), 0),
            "this kind of file is not read. Save it with a name that ends in .csv, .yaml or .json.");
      }
    }
  }

  /**
   * Merges two trees. Where both have a key, the upper one wins.
   *
   * @param byEntry whether lists merge by id or name; if not, the upper list replaces the lower
   */
  static Node.Fields overlay(Node.Fields lower, Node.Fields upper, boolean byEntry) {
    Map<String, Node> merged = new LinkedHashMap<>(lower.fields());
    // Each is replaced only once, so a key that is given twice above stays to be named as a fault.
    Map<String, String> speltOtherwise = new HashMap<>();
    Sets.difference(lower.fields().keySet(), upper.fields().keySet())
        .forEach(key -> speltOtherwise.putIfAbsent(Names.folded(key), key));
    for (Map.Entry<String, Node> field : upper.fields().entrySet()) {
      String key =
          lower.fields().containsKey(field.getKey())
              ? field.getKey()
              : requireNonNullElse(
                  speltOtherwise.remove(Names.folded(field.getKey())), field.getKey());
      Node above = field.getValue();
      Node below = merged.get(key);
      if (below instanceof Node.Fields under && above instanceof Node.Fields over) {
        above = overlay(under, over, byEntry);
      } else if (byEntry && below instanceof Node.Items under && above instanceof Node.Items over) {
        above = mergeEntries(under, over);
      }
      merged.put(key, above);
    }
    return new Node.Fields(upper.place(), ImmutableMap.copyOf(merged));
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

  /** Whether a file is loaded. Those under {@code sources/} are only for generators. */
  private static boolean isContent(String path) {
    return FileFormats.isReadable(path) && !path.startsWith("sources/");
  }
}
