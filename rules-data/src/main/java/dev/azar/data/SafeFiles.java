package dev.azar.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes files so that a crash or a full disk leaves the old content or the new, never a part. */
public final class SafeFiles {
  private SafeFiles() {}

  /** Writes text in UTF-8. */
  public static void write(Path file, String text) {
    write(file, text.getBytes(UTF_8));
  }

  /**
   * Writes beside the file and renames, creating its folder if need be. On failure it throws a
   * {@link BadInputException} and leaves nothing behind.
   */
  public static void write(Path file, byte[] bytes) {
    try {
      // A link is followed, or the rename would replace the link and leave its target stale.
      Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
      if (Files.exists(target) && !Files.isRegularFile(target)) {
        throw new BadInputException(file + ": cannot write it: it is not an ordinary file.");
      }
      Path folder = requireNonNull(target.getParent());
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Path draft = folder.resolve(".azar-" + UUID.randomUUID() + ".tmp");
      try {
        writeThrough(draft, bytes);
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw BadInputException.cannot("write", file, e);
    }
  }

  private static void writeThrough(Path draft, byte[] bytes) throws IOException {
    try (FileChannel channel =
        FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      ByteBuffer buffer = ByteBuffer.wrap(bytes);
      while (buffer.hasRemaining()) {
        channel.write(buffer);
      }
      channel.force(true);
    }
  }
}
