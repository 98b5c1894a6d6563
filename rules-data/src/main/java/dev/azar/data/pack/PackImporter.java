package dev.azar.data.pack;

import com.google.common.collect.ImmutableList;
import dev.azar.data.BadInputException;
import dev.azar.data.Plugin;
import java.nio.file.Path;

/**
 * Turns data that was published in another format into an ordinary pack, for {@code pack import}.
 */
public interface PackImporter extends Plugin {
  /**
   * A pack that is yet to be checked and written.
   *
   * @param notes sentences for the user, such as what the source lacked and was filled in
   */
  record Imported(PackFiles files, ImmutableList<String> notes) {}

  /** Describes the format that it reads, in words that end the sentence "It imports ...". */
  String expects();

  /** Whether the file or folder looks like its format, even if it has faults. */
  boolean recognises(Path source);

  /** Reads the source, or throws a {@link BadInputException}. It writes nothing. */
  Imported read(Path source);
}
