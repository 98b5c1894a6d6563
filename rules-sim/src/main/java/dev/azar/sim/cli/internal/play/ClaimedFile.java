package dev.azar.sim.cli.internal.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.SafeFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A save file that one game has to itself. A lock keeps a second game out. Other programs ignore
 * the lock, so each write also makes sure that the file still holds what this game last saw in it.
 */
final class ClaimedFile implements AutoCloseable {
  private final Path path;
  private @Nullable FileChannel lock;
  private Path lockPath;
  private byte[] lastSeen = new byte[0];

  private ClaimedFile(Path path) {
    this.path = path;
    this.lockPath = path;
  }

  /** Claims the file, which need not exist. Throws if another game has it. */
  static ClaimedFile claim(Path path) {
    ClaimedFile file = new ClaimedFile(path);
    if (file.isLockedByAnother()) {
      throw new BadInputException(
          path + ": another game is being saved to it. Quit that one, or choose another file.");
    }
    return file;
  }

  Path path() {
    return path;
  }

  /** Returns what the file holds, or nothing if there is no such file yet. */
  Optional<InputFile> read() {
    if (!Files.exists(path)) {
      return Optional.empty();
    }
    lastSeen = InputFile.of(path).readBytes();
    return Optional.of(new InputFile(path.toString(), ByteSource.wrap(lastSeen)));
  }

  /** Replaces the file. If someone else has changed it, writes beside it instead, and throws. */
  void write(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    if (Files.exists(path) && !Arrays.equals(InputFile.of(path).readBytes(), lastSeen)) {
      Path rescue = newSibling();
      SafeFiles.write(rescue, bytes);
      throw new BadInputException(
          (path + ": something else changed it during this game, so it is left as it is. ")
              + ("This game is saved in " + rescue + "."));
    }
    SafeFiles.write(path, bytes);
    lastSeen = bytes;
  }

  private Path newSibling() {
    try {
      return Files.createTempFile(
          requireNonNull(path.toAbsolutePath().getParent()), "rescued-", ".json");
    } catch (IOException e) {
      throw BadInputException.cannot("write", path, e);
    }
  }

  /** A write replaces the file and would lose a lock on it, so the lock is on a file beside it. */
  private boolean isLockedByAnother() {
    try {
      Path target = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
      if (Files.exists(target) && !Files.isRegularFile(target)) {
        return false;
      }
      String name = String.valueOf(target.getFileName());
      String id = Hashing.farmHashFingerprint64().hashString(name, UTF_8).toString();
      lockPath = target.resolveSibling(".azar-" + id + ".lock");
      Path folder = requireNonNull(target.getParent());
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      FileChannel channel =
          FileChannel.open(lockPath, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      lock = channel;
      if (tryLock(channel)) {
        return false;
      }
      channel.close();
      return true;
    } catch (IOException cannotLock) {
      // Some file systems have no locks. If the folder is at fault, the first write says so.
      return false;
    }
  }

  private static boolean tryLock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProgram) {
      return false;
    }
  }

  @Override
  public synchronized void close() {
    try (FileChannel held = lock) {
      lock = null;
      if (held != null) {
        Files.deleteIfExists(lockPath);
      }
    } catch (IOException leftBehind) {
      // A lock file that nobody holds is harmless: the next game takes it over.
    }
  }
}
