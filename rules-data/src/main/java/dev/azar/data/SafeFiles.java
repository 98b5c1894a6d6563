package dev.azar.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.UUID;

/** Writes files so that a crash or a full disk leaves the old content or the new, never a part. */
public final class SafeFiles {
  private static final FileAttribute<?> OWNER_ONLY =
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"));

  private SafeFiles() {}

  /** Writes text in UTF-8. */
  public static void write(Path file, String text) {
    write(file, text.getBytes(UTF_8));
  }

  /**
   * Writes beside the file and renames, creating its folder if need be. A file that is replaced
   * keeps its permissions, and its owner and group where the system allows. On failure it throws a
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
        writeThrough(draft, bytes, target);
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw BadInputException.cannot("write", file, e);
    }
  }

  private static void writeThrough(Path draft, byte[] bytes, Path target) throws IOException {
    PosixFileAttributeView old =
        Files.exists(target)
            ? Files.getFileAttributeView(target, PosixFileAttributeView.class)
            : null;
    // The draft of a private file must be private from its first moment.
    FileAttribute<?>[] atCreation =
        old == null ? new FileAttribute<?>[0] : new FileAttribute<?>[] {OWNER_ONLY};
    try (FileChannel channel =
        FileChannel.open(
            draft,
            EnumSet.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
            atCreation)) {
      ByteBuffer buffer = ByteBuffer.wrap(bytes);
      while (buffer.hasRemaining()) {
        channel.write(buffer);
      }
      if (old != null) {
        copyAccess(old.readAttributes(), draft);
      }
      channel.force(true);
    }
  }

  private static void copyAccess(PosixFileAttributes old, Path draft) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    try {
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (FileSystemException notPermitted) {
      // Only a privileged user may give a file away, so it stays the writer's.
    }
    // A file system with one fixed mode, such as FAT, refuses even a change to that same mode.
    if (!view.readAttributes().permissions().equals(old.permissions())) {
      view.setPermissions(old.permissions());
    }
  }
}
