package dev.azar.data.pack;

import com.google.common.collect.ImmutableSortedMap;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Plugin;

/**
 * Turns what writers keep under a pack's {@code sources/} into files of its {@code generated/}. Its
 * name is the {@code game} of the packs that it serves.
 */
public interface PackGenerator extends Plugin {
  /**
   * The YAML text of each file, by path within {@code generated/}. It must depend on the sources
   * alone. Faults in them are a {@link BadInputException}.
   *
   * @param sources by path within {@code sources/}
   */
  ImmutableSortedMap<String, String> generate(ImmutableSortedMap<String, InputFile> sources);
}
