package dev.azar.data.limbo;

import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Limits;
import dev.azar.data.SafeFiles;
import dev.azar.data.StoredFile;
import dev.azar.limbo.Limbo;
import java.nio.file.Path;

/**
 * All of Limbo in one file, for a server that is small enough to save it whole.
 *
 * <pre>{@code
 * LimboFile.write(path, limbo);
 * Limbo back = rules.restart(LimboFile.read(InputFile.of(path))).state();
 * }</pre>
 */
public final class LimboFile {
  private static final StoredFile<Limbo> FORMAT = StoredFile.of("limbo-save", Limbo.class);

  private LimboFile() {}

  /**
   * The file's text, secrets included. A world past the {@link Limits} is refused with a {@link
   * BadInputException}, since it could not be read back.
   */
  public static String text(Limbo limbo) {
    return FORMAT.write(limbo);
  }

  /** Replaces the file in one move; on a {@link BadInputException} the old save stays. */
  public static void write(Path file, Limbo limbo) {
    SafeFiles.write(file, text(limbo));
  }

  /** Reads a save; a {@link BadInputException} names what is wrong with it. */
  public static Limbo read(InputFile file) {
    return FORMAT.read(file);
  }
}
