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
   * One generated file.
   *
   * @param places maps a line of the YAML, from 1, to the place in the sources that it and the
   *     following lines come from. A fault on a line above them all is reported in the YAML.
   */
  record Generated(String yaml, ImmutableSortedMap<Integer, String> places) {}

  /**
   * Returns each generated file, by path within {@code generated/}. Its YAML must depend on the
   * sources alone. Faults in them are a {@link BadInputException}.
   *
   * @param sources by path within {@code sources/}, without editors' litter
   * @param warnings receives a message for each source that produces nothing
   */
  ImmutableSortedMap<String, Generated> generate(
      ImmutableSortedMap<String, InputFile> sources, Consumer<String> warnings);
}
