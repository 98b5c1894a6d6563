package dev.azar.data.reader.internal;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import dev.azar.data.InputFile;
import java.util.Optional;

/** Chooses a file's reader by the extension of its name. */
public final class FileFormats {
  /** The file that every pack has. */
  public static final String MANIFEST = "pack.yaml";

  private FileFormats() {}

  /** Whether the name is that of a table, a YAML file or a JSON file. */
  public static boolean isReadable(String name) {
    return isTable(name) || ImmutableSet.of("yaml", "yml", "json").contains(extension(name));
  }

  /** Parses a file. One that is neither a table nor JSON is taken for YAML. */
  public static Optional<Node> parse(InputFile file, Reading reading) {
    if (isTable(file.name())) {
      return TableReader.read(file, reading);
    }
    return extension(file.name()).equals("json")
        ? JsonReader.read(file, reading)
        : YamlReader.read(file, reading);
  }

  /** Whether the name is that of a table. */
  public static boolean isTable(String name) {
    return ImmutableSet.of("csv", "tsv").contains(extension(name));
  }

  private static String extension(String name) {
    return Ascii.toLowerCase(name.substring(name.lastIndexOf('.') + 1));
  }

  /** Whether the file at this path within a pack holds translations, which are outside its hash. */
  public static boolean isTranslation(String path) {
    return path.startsWith("translations/") && isTable(path);
  }
}
