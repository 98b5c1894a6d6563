package dev.azar.data.story;

import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.SafeFiles;
import dev.azar.data.StoredFile;
import dev.azar.kernel.InvalidValueException;
import dev.azar.story.CloudSave;
import dev.azar.story.StoryPack;
import dev.azar.story.StoryRules;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A story's save as a file, or as text for a database. A save names no pack, so it outlives a
 * change of balance; reading checks that the pack has its scene and its cards.
 *
 * <pre>{@code
 * CloudSaveFile.write(path, new CloudSave(1, 1, saved.progress()));
 * Progress progress = CloudSaveFile.read(InputFile.of(path), pack).progress();
 * }</pre>
 */
public final class CloudSaveFile {
  private static final StoredFile<CloudSave> FORMAT = StoredFile.of("story-save", CloudSave.class);

  private CloudSaveFile() {}

  /** The save as JSON, with its format version. */
  public static String text(CloudSave save) {
    return FORMAT.write(save);
  }

  /** Reads a save. One that is corrupt, newer or of another pack is a {@link BadInputException}. */
  public static CloudSave read(InputFile file, StoryPack pack) {
    CloudSave save = FORMAT.read(file);
    try {
      new StoryRules(pack).check(save.progress());
    } catch (InvalidValueException e) {
      throw new BadInputException(
          file.name() + ": it does not fit this pack:\n" + e.getMessage(), e);
    }
    return save;
  }

  /**
   * Writes a save, whole or not at all. If the file holds anything but a save that this release can
   * read, it is left as it is, with a {@link BadInputException}.
   */
  public static void write(Path file, CloudSave save) {
    if (Files.exists(file)) {
      try {
        FORMAT.read(InputFile.of(file));
      } catch (BadInputException e) {
        throw new BadInputException(e.getMessage() + " It is left as it is.", e);
      }
    }
    SafeFiles.write(file, text(save));
  }
}
