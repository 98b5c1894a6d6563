package dev.azar.data.pack;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.io.ByteSource;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.SafeFiles;
import dev.azar.data.pack.internal.EmbeddedPack;
import dev.azar.data.reader.internal.FileFormats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files of a pack, wherever they come from.
 *
 * @param origin what to call the folder in a message
 * @param files by path within the folder, with {@code /} between the parts
 */
public record PackFiles(String origin, ImmutableSortedMap<String, ByteSource> files) {
  static final String MANIFEST = FileFormats.MANIFEST;

  /** Finds a folder or an embedded pack by name. An empty source means the default pack. */
  public static PackFiles find(PackType<?> type, Optional<String> source) {
    if (type.content() == NoPack.class) {
      if (source.isPresent()) {
        throw new BadInputException("--pack " + source.get() + ": this game has no pack.");
      }
      return new PackFiles("none", ImmutableSortedMap.of());
    }
    String name = source.orElse(type.embedded().get(0));
    Path folder = Path.of(name);
    // A folder that merely shares an embedded pack's name, such as one of replays, does not hide
    // it.
    Optional<EmbeddedPack> embedded = EmbeddedPack.named(type, name);
    if (embedded.isPresent() && (source.isEmpty() || !Files.exists(folder.resolve(MANIFEST)))) {
      return embedded.get().files();
    }
    if (!Files.isDirectory(folder)) {
      throw new BadInputException(
          name
              + ": that is neither a folder nor an embedded pack ("
              + EmbeddedPack.listed(type)
              + ").");
    }
    return folder(folder);
  }

  /** Lists the files in a folder, which must hold a {@code pack.yaml}. */
  public static PackFiles folder(Path folder) {
    if (!Files.isRegularFile(folder.resolve(MANIFEST))) {
      throw new BadInputException(
          folder
              + ": it has no "
              + MANIFEST
              + ", so it is no pack. Start one with: azar pack export GAME DIR");
    }
    return new PackFiles(folder.toString(), PackFolder.list(folder));
  }

  /** Lists the files of an embedded pack: its newest version, or one such as {@code default@1}. */
  public static PackFiles embedded(PackType<?> type, String name) {
    return EmbeddedPack.named(type, name).orElseGet(() -> new EmbeddedPack(type, name, 1)).files();
  }

  /** Writes the files into a folder, which must be new or empty so that nobody's work is lost. */
  public void export(Path folder) {
    if (Files.exists(folder)) {
      try (Stream<Path> present = Files.list(folder)) {
        if (present.findAny().isPresent()) {
          throw new BadInputException(folder + ": it is not empty. Name a new or empty folder.");
        }
      } catch (IOException e) {
        throw BadInputException.cannot("write into", folder, e);
      }
    }
    // The manifest goes last, so that an interrupted export is never taken for a pack.
    files.keySet().stream()
        .sorted(Comparator.comparing(MANIFEST::equals))
        .forEach(path -> SafeFiles.write(folder.resolve(path), file(path).readBytes()));
  }

  /** The folder that this choice found these files in; empty if it chose an embedded pack. */
  public Optional<String> folderOf(PackChoice choice) {
    return choice.source().filter(name -> Path.of(name).toString().equals(origin));
  }

  InputFile file(String path) {
    return new InputFile(origin + "/" + path, requireNonNull(files.get(path)));
  }
}
