package dev.azar.data.season;

import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.SafeFiles;
import dev.azar.data.StoredFile;
import dev.azar.season.SeasonResult;
import java.nio.file.Path;

/** A closed season as JSON. Equal results are the same bytes. */
public final class SeasonFile {
  private static final StoredFile<SeasonResult> FILE = StoredFile.of("season", SeasonResult.class);

  private SeasonFile() {}

  /** The text to store. */
  public static String text(SeasonResult result) {
    return FILE.write(result);
  }

  /** Writes a result to a file, whole or not at all. */
  public static void write(Path file, SeasonResult result) {
    SafeFiles.write(file, text(result));
  }

  /** Reads a result; a {@link BadInputException} names what is wrong. */
  public static SeasonResult read(InputFile file) {
    return FILE.read(file);
  }
}
