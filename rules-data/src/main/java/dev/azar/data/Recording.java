package dev.azar.data;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.data.pack.PackRef;
import java.nio.file.Path;

/** A replay as it is stored: of a match, or of a world's run. */
public sealed interface Recording permits ReplayFile, WorldReplayFile {
  /** Reads either kind; a {@link BadInputException} names what is wrong with the file. */
  static Recording read(InputFile file) {
    JsonNode tree = Json.readTree(file);
    return WorldReplayFile.isOne(tree)
        ? WorldReplayFile.read(file, tree)
        : ReplayFile.read(file, tree);
  }

  /** The pack that it was made under. */
  PackRef pack();

  /** The file's text; a {@link BadInputException} if the replay is past the {@link Limits}. */
  String text();

  /** Writes the file, by rename. */
  default void write(Path file) {
    SafeFiles.write(file, text());
  }
}
