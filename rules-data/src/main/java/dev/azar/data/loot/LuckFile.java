package dev.azar.data.loot;

import dev.azar.data.InputFile;
import dev.azar.data.SafeFiles;
import dev.azar.data.StoredFile;
import dev.azar.loot.Luck;
import java.nio.file.Path;

/** One player's {@link Luck} as JSON, for a file or a column of a database. */
public final class LuckFile {
  private static final StoredFile<Luck> FORMAT = StoredFile.of("luck", Luck.class);

  private LuckFile() {}

  /** Returns the text to store. It holds the generator, so it must never reach a client. */
  public static String text(Luck luck) {
    return FORMAT.write(luck);
  }

  /** Replaces the file in one move. */
  public static void write(Path file, Luck luck) {
    SafeFiles.write(file, text(luck));
  }

  /** Reads a player; a {@link dev.azar.data.BadInputException} names what is wrong. */
  public static Luck read(InputFile file) {
    return FORMAT.read(file);
  }
}
