package dev.azar.data.reader.internal;

import dev.azar.kernel.Names;
import java.util.Comparator;

/**
 * Where a value was written.
 *
 * @param line from 1; 0 where there are no lines, as in an option
 */
public record Location(String file, int line) implements Comparable<Location> {
  private static final Comparator<Location> ORDER =
      Comparator.comparing(Location::file).thenComparingInt(Location::line);

  /** Whether this is the option for that key, so that a message need not name the key again. */
  boolean isOption(String key) {
    return file.equals("--" + Names.hyphenated(key));
  }

  @Override
  public int compareTo(Location other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return line == 0 ? file : file + ":" + line;
  }
}
