package dev.azar.sim;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.pack.PackFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The files that an experiment was prepared from.
 *
 * @param files those that its options name, by that name
 */
record JobInputs(PackFiles pack, ImmutableSortedMap<String, InputFile> files) {
  InputFile opened(String name) {
    InputFile file = files.get(name);
    checkArgument(file != null, "%s is not among the job's files", name);
    return file;
  }

  String hashOf(String name) {
    try {
      return again(name).hash(Hashing.sha256()).toString().substring(0, 16);
    } catch (IOException e) {
      throw BadInputException.cannot("read", name, e);
    }
  }

  /**
   * Reads an input file a second time. It refuses a pipe, which would now be empty or never end.
   */
  ByteSource again(String name) {
    if (!Files.isRegularFile(Path.of(name))) {
      throw new BadInputException(
          name + ": --checkpoint and --master need an ordinary file. Save it as one.");
    }
    return requireNonNull(files.get(name)).bytes();
  }
}
