package dev.azar.data.text;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Supplier;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.io.Resources;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Registry;
import dev.azar.data.pack.PackType;
import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * The texts on the class path, each file read when it is first needed. The sentences whose keys
 * start with {@code duel.} are in {@code azar/texts/duel.csv}, and the translations of the packs of
 * that family are in {@code azar/texts/packs/duel.csv}.
 */
final class BundledTexts {
  private static final Pattern GROUP = Pattern.compile("[\\w-]+");
  private static final Map<String, ImmutableMap<String, TextFile.Row>> GROUPS =
      new ConcurrentHashMap<>();
  private static final Supplier<ImmutableList<TextFile.Row>> PACKS =
      Suppliers.memoize(
          () ->
              Registry.packTypes().stream()
                  .map(PackType::family)
                  .distinct()
                  .flatMap(family -> read("packs/" + family).values().stream())
                  .collect(toImmutableList()));

  private BundledTexts() {}

  static String groupOf(String key) {
    int dot = key.indexOf('.');
    return dot < 0 ? key : key.substring(0, dot);
  }

  /** Returns a group's sentences by key, in the order of its file; none if it has no file. */
  static ImmutableMap<String, TextFile.Row> group(String name) {
    ImmutableMap<String, TextFile.Row> known = GROUPS.get(name);
    if (known != null) {
      return known;
    }
    ImmutableMap<String, TextFile.Row> rows =
        GROUP.matcher(name).matches() ? read(name) : ImmutableMap.of();
    if (!rows.isEmpty()) {
      GROUPS.put(name, rows);
    }
    return rows;
  }

  static Optional<TextFile.Row> sentence(String key) {
    return Optional.ofNullable(group(groupOf(key)).get(key));
  }

  static ImmutableList<TextFile.Row> ofPacks() {
    return Objects.requireNonNull(PACKS.get());
  }

  /** Reads every copy of a file, so that an outsider's game may share its name with one of ours. */
  private static ImmutableMap<String, TextFile.Row> read(String name) {
    String path = "azar/texts/" + name + ".csv";
    Map<String, TextFile.Row> rows = new LinkedHashMap<>();
    ClassLoader own = BundledTexts.class.getClassLoader();
    ClassLoader context =
        Objects.requireNonNullElse(Thread.currentThread().getContextClassLoader(), own);
    try {
      Map<String, URL> copies = new LinkedHashMap<>();
      for (ClassLoader loader : ImmutableList.of(own, context)) {
        Collections.list(loader.getResources(path)).forEach(url -> copies.put(url.toString(), url));
      }
      for (URL copy : copies.values()) {
        TextFile file = TextFile.read(new InputFile(path, Resources.asByteSource(copy)));
        rows.putAll(Maps.uniqueIndex(file.rows(), TextFile.Row::identity));
      }
    } catch (IOException e) {
      throw BadInputException.cannot("read", path, e);
    }
    return ImmutableMap.copyOf(rows);
  }
}
