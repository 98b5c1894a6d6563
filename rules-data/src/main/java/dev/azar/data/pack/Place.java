package dev.azar.data.pack;

import dev.azar.kernel.Names;
import java.util.Comparator;

/**
 * Where a value was written.
 *
 * @param line from 1; 0 where there are no lines, as in an option
 */
record Place(String file, int line) implements Comparable<Place> {
  private static final Comparator<Place> ORDER =
      Comparator.comparing(Place::file).thenComparingInt(Place::line);

  /** Whether this is the option for that key, so that a message need not name the key again. */
  boolean isOption(String key) {
    return file.equals("--" + Names.hyphenated(key));
  }

  @Override
  public int compareTo(Place other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return line == 0 ? file : file + ":" + line;
  }
}
