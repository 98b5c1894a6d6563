package dev.azar.data.pack;

import com.google.common.collect.ImmutableSortedMap;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Plugin;
import java.util.function.Consumer;

/**
 * Turns what writers keep under a pack's {@code sources/} into files of its {@code generated/}. Its
 * name is the {@code game} of the packs that it serves.
 */
public interface PackGenerator extends Plugin {
  /**
   * A file that was made.
   *
   * @param places by a line of the YAML, from 1, where it and the lines after it come from, as a
   *     message names a place. A fault on a line above them all is reported in the YAML.
   */
  record Generated(String yaml, ImmutableSortedMap<Integer, String> places) {}

  /**
   * Each file, by path within {@code generated/}. Its YAML must depend on the sources alone. Faults
   * in them are a {@link BadInputException}.
   *
   * @param sources by path within {@code sources/}, without editors' litter
   * @param warnings told of each source that nothing is made from
   */
  ImmutableSortedMap<String, Generated> generate(
      ImmutableSortedMap<String, InputFile> sources, Consumer<String> warnings);
}
