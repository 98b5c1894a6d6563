package dev.azar.data.season;

import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.StoredFile;
import dev.azar.season.SeasonResult;

/** A closed season as JSON. Equal results are the same bytes. */
public final class SeasonFile {
  private static final StoredFile<SeasonResult> FILE = StoredFile.of("season", SeasonResult.class);

  private SeasonFile() {}

  /** The text to store. */
  public static String write(SeasonResult result) {
    return FILE.write(result);
  }

  /** Reads a result; a {@link BadInputException} names what is wrong. */
  public static SeasonResult read(InputFile file) {
    return FILE.read(file);
  }
}
