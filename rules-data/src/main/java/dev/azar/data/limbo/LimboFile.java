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
 * Limbo back = rules.restart(LimboFile.read(InputFile.named(path.toString()))).state();
 * }</pre>
 */
public final class LimboFile {
  private static final StoredFile<Limbo> FORMAT = StoredFile.of("limbo-save", Limbo.class);

  private LimboFile() {}

  /**
   * Replaces the file in one move. A world past the {@link Limits} is refused with a {@link
   * BadInputException} and the old save stays, since the new one could not be read back.
   */
  public static void write(Path file, Limbo limbo) {
    SafeFiles.write(file, FORMAT.write(limbo));
  }

  /** Reads a save; a {@link BadInputException} names what is wrong with it. */
  public static Limbo read(InputFile file) {
    return FORMAT.read(file);
  }
}
