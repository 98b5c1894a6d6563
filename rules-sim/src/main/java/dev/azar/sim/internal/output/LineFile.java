package dev.azar.sim.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.azar.data.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file of lines that each start with a trial's number. It grows as the run goes on, and ends on a
 * whole line whatever stops it. One thread at a time may use it.
 */
final class LineFile {
  /**
   * A compressed file is a series of gzip members, so that it is whole after each. A member ends
   * with the line that passes this size, which does not depend on how the lines arrived.
   */
  private static final int MEMBER_BYTES = 1 << 18;

  private static final Pattern TRIAL = Pattern.compile("(?:\\{\"[^\"]*\":)?([0-9]+)");

  private final Path path;
  private final FileChannel channel;
  private final boolean compressed;
  private final ByteArrayOutputStream member = new ByteArrayOutputStream();
  private long size;
  private long lastTrial = -1;
  private volatile @Nullable IOException failure;

  LineFile(Path path) {
    this.path = path;
    this.compressed = hasEnding(path, ".gz");
    try {
      Path folder = path.toAbsolutePath().getParent();
      if (folder != null && !Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      this.channel =
          FileChannel.open(
              path,
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE,
              StandardOpenOption.TRUNCATE_EXISTING);
    } catch (IOException e) {
      throw BadInputException.cannot("write", path, e);
    }
  }

  static boolean hasEnding(Path path, String ending) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }

  /** Adds whole lines. After a failure it drops them, and {@link #close} says so. */
  void append(byte[] lines) {
    if (!compressed) {
      write(lines, lines);
      return;
    }
    int from = 0;
    while (member.size() + lines.length - from >= MEMBER_BYTES) {
      int end = from + MEMBER_BYTES - member.size();
      while (lines[end - 1] != '\n') {
        end++;
      }
      member.write(lines, from, end - from);
      writeMember();
      from = end;
    }
    member.write(lines, from, lines.length - from);
  }

  boolean hasFailed() {
    return failure != null;
  }

  /** Returns the trial of the last line in the file, or -1 if it has none. */
  long lastTrial() {
    return lastTrial;
  }

  /** Finishes the file. If any of it could not be written, it returns why, and where it stops. */
  Optional<String> close() {
    if (compressed && (member.size() > 0 || size == 0)) {
      writeMember();
    }
    try {
      channel.close();
    } catch (IOException e) {
      failure = failure == null ? e : failure;
    }
    return Optional.ofNullable(failure)
        .map(
            cause ->
                BadInputException.cannot("write", path, cause).getMessage()
                    + (lastTrial < 0
                        ? " It holds no trial."
                        : " Its lines are whole, and the last is of trial " + lastTrial + "."));
  }

  private void writeMember() {
    byte[] lines = member.toByteArray();
    member.reset();
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new QuickGzip(packed)) {
      gzip.write(lines);
    } catch (IOException e) {
      throw new AssertionError("memory cannot fail to be written", e);
    }
    write(packed.toByteArray(), lines);
  }

  private void write(byte[] bytes, byte[] lines) {
    if (failure != null) {
      return;
    }
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    try {
      while (buffer.hasRemaining()) {
        channel.write(buffer);
      }
      size += bytes.length;
      noteLastTrial(lines, lines.length);
    } catch (IOException e) {
      failure = e;
      int whole = compressed ? 0 : startOfLine(lines, buffer.position());
      noteLastTrial(lines, whole);
      try {
        channel.truncate(size + whole);
      } catch (IOException noOrdinaryFile) {
        e.addSuppressed(noOrdinaryFile);
      }
    }
  }

  private void noteLastTrial(byte[] lines, int end) {
    if (end > 0) {
      int start = startOfLine(lines, end - 1);
      Matcher number = TRIAL.matcher(new String(lines, start, Math.min(end - start, 40), UTF_8));
      if (number.lookingAt()) {
        lastTrial = Long.parseLong(number.group(1));
      }
    }
  }

  /** Returns where the line starts that holds this place. */
  private static int startOfLine(byte[] lines, int place) {
    int start = place;
    while (start > 0 && lines[start - 1] != '\n') {
      start--;
    }
    return start;
  }

  /** All threads wait for the one that compresses, so speed matters more than size. */
  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(ByteArrayOutputStream out) throws IOException {
      super(out, 1 << 14);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }
}
