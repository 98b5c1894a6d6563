package dev.azar.data.pack;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Plugin;
import dev.azar.data.Registry;
import dev.azar.data.SafeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The changes that bring a pack's {@code generated/} up to date. No other folder is touched.
 *
 * @param files how many files the sources make
 * @param changed the text of those that are new or differ, by path within the pack
 * @param leftOver files generated earlier, from sources that are gone
 * @param places by path within the pack, the {@link PackGenerator.Generated#places} of each file
 */
public record Generation(
    int files,
    ImmutableSortedMap<String, String> changed,
    ImmutableList<String> leftOver,
    ImmutableSortedMap<String, ImmutableSortedMap<Integer, String>> places) {
  private static final String SOURCES = "sources/";
  private static final String GENERATED = "generated/";
  private static final String MARK = "# Made by azar pack generate.";
  private static final String HEADER =
      MARK + " Edit sources/, or override an entry in authored/.\n";

  /** Runs the generators and compares their output with the pack's files. It writes nothing. */
  public static Generation of(PackFiles pack, Consumer<String> warnings) {
    String family = Packs.familyOf(pack);
    List<Plugin> generators =
        Registry.all(PackGenerator.class).stream()
            .filter(plugin -> plugin.name().equals(family))
            .toList();
    if (generators.isEmpty()) {
      throw new BadInputException(
          pack.origin() + ": nothing is generated in packs for \"" + family + "\".");
    }
    ImmutableSortedMap<String, InputFile> sources =
        pack.files().keySet().stream()
            .filter(path -> path.startsWith(SOURCES) && !path.contains("/."))
            .collect(
                ImmutableSortedMap.toImmutableSortedMap(
                    Comparator.naturalOrder(),
                    path -> path.substring(SOURCES.length()),
                    pack::file));
    if (sources.isEmpty()) {
      throw new BadInputException(
          pack.origin() + ": it has nothing under " + SOURCES + " to generate from.");
    }
    SortedMap<String, String> made = new TreeMap<>();
    SortedMap<String, ImmutableSortedMap<Integer, String>> places = new TreeMap<>();
    for (Plugin generator : generators) {
      ((PackGenerator) generator)
          .generate(sources, warnings)
          .forEach(
              (path, file) -> {
                made.put(GENERATED + path, HEADER + file.yaml());
                places.put(GENERATED + path, file.places());
              });
    }
    return new Generation(
        made.size(),
        ImmutableSortedMap.copyOfSorted(
            Maps.filterEntries(
                made,
                file ->
                    !pack.files().containsKey(file.getKey())
                        || !text(pack, file.getKey()).equals(file.getValue()))),
        pack.files().keySet().stream()
            .filter(
                path ->
                    path.startsWith(GENERATED)
                        && !made.containsKey(path)
                        && text(pack, path).startsWith(MARK))
            .collect(toImmutableList()),
        ImmutableSortedMap.copyOfSorted(places));
  }

  /** Whether there is nothing to write or remove. */
  public boolean upToDate() {
    return changed.isEmpty() && leftOver.isEmpty();
  }

  /** Writes what changed in the pack's folder, and removes what is left over. */
  public void applyTo(Path folder) {
    changed.forEach((path, text) -> SafeFiles.write(folder.resolve(path), text));
    for (String path : leftOver) {
      try {
        Files.deleteIfExists(folder.resolve(path));
      } catch (IOException e) {
        throw BadInputException.cannot("remove", folder.resolve(path), e);
      }
    }
  }

  /**
   * Checks the folder that this was applied to, as {@link Packs#check} does. A fault in a generated
   * file is reported at its source, which is where it must be mended.
   */
  public ImmutableList<String> check(Path folder) {
    PackFiles pack = PackFiles.folder(folder);
    try {
      return Packs.check(pack);
    } catch (BadInputException e) {
      Pattern place =
          Pattern.compile(
              Pattern.quote(pack.origin()) + "/(" + GENERATED + "[^:\\n]+):([0-9]{1,9})");
      throw new BadInputException(
          place
              .matcher(Strings.nullToEmpty(e.getMessage()))
              .replaceAll(found -> Matcher.quoteReplacement(sourceOf(found))),
          e);
    }
  }

  private String sourceOf(MatchResult found) {
    int lineBelowHeader = Integer.parseInt(found.group(2)) - 1;
    return Optional.ofNullable(places.get(found.group(1)))
        .map(lines -> lines.floorEntry(lineBelowHeader))
        .map(Map.Entry::getValue)
        .orElse(found.group());
  }

  private static String text(PackFiles pack, String path) {
    return new String(pack.file(path).readBytes(), UTF_8);
  }
}
