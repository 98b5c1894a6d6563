package dev.azar.data.live;

import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.StoredFile;
import dev.azar.live.LiveMatch;

/**
 * A live match as versioned JSON, for a file or a database's row. Store each of its events beside
 * it with {@link dev.azar.data.Json#write}.
 *
 * <pre>{@code
 * String row = LiveFile.text(live);
 * LiveMatch loaded = LiveFile.read(InputFile.ofText("match 7", row));
 * }</pre>
 */
public final class LiveFile {
  private static final StoredFile<LiveMatch> FORMAT = StoredFile.of("live match", LiveMatch.class);

  private LiveFile() {}

  /** Returns the text, secrets included. */
  public static String text(LiveMatch live) {
    return FORMAT.write(live);
  }

  /** Reads a live match; a {@link BadInputException} names what is wrong. */
  public static LiveMatch read(InputFile file) {
    return FORMAT.read(file);
  }
}
