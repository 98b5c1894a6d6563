package dev.azar.data.limbo;

import static java.nio.charset.StandardCharsets.UTF_8;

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
 * LimboSaves.write(path, limbo);
 * Limbo back = rules.restart(LimboSaves.read(InputFile.named(path.toString()))).state();
 * }</pre>
 */
public final class LimboSaves {
  private static final StoredFile<Limbo> FORMAT = StoredFile.of("limbo-save", Limbo.class);

  private LimboSaves() {}

  /**
   * Replaces the file in one move. A world past {@link Limits#FILE_BYTES} is refused with a {@link
   * BadInputException} and the old save stays, since the new one could not be read back.
   */
  public static void write(Path file, Limbo limbo) {
    String text = FORMAT.write(limbo);
    if (text.getBytes(UTF_8).length > Limits.FILE_BYTES) {
      throw new BadInputException(
          file
              + ": this Limbo takes more than "
              + (Limits.FILE_BYTES >> 20)
              + " MiB, the most that Azar reads. Keep its rows in a database.");
    }
    SafeFiles.write(file, text);
  }

  /** Reads a save; a {@link BadInputException} names what is wrong with it. */
  public static Limbo read(InputFile file) {
    return FORMAT.read(file);
  }
}
