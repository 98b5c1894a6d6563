package dev.azar.data;

import dev.azar.data.pack.PackRef;
import java.nio.file.Path;

/** A replay as it is stored: of a match, or of a world's run. */
public sealed interface Recording permits ReplayFile, WorldReplayFile {
  /** Reads either kind; a {@link BadInputException} names what is wrong with the file. */
  static Recording read(InputFile file) {
    return WorldReplayFile.isOne(file) ? WorldReplayFile.read(file) : ReplayFile.read(file);
  }

  /** The pack that it was made under. */
  PackRef pack();

  /** The file's text. */
  String toJson();

  /** Writes the file, by rename. */
  default void write(Path file) {
    SafeFiles.write(file, toJson());
  }
}
