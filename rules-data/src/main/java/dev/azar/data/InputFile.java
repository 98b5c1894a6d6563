package dev.azar.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import dev.azar.data.internal.Decoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A file that a user named. It holds a source of bytes rather than a path, so that a run can be
 * sent to a machine that cannot see the file.
 *
 * @param name what to call it in a message
 */
public record InputFile(String name, ByteSource bytes) {
  private static final Pattern FENCE = Pattern.compile("(?m)^```\\w*$");

  /** Refers to the file at this path, without opening it. */
  public static InputFile of(Path path) {
    return new InputFile(path.toString(), MoreFiles.asByteSource(path));
  }

  /** Refers to the file at a path that a user typed. */
  public static InputFile named(String path) {
    try {
      return of(Path.of(path));
    } catch (java.nio.file.InvalidPathException e) {
      throw new BadInputException(path + ": that is no file name: " + e.getReason() + ".", e);
    }
  }

  /** Creates a file in memory. */
  public static InputFile ofText(String name, String text) {
    return new InputFile(name, ByteSource.wrap(text.getBytes(UTF_8)));
  }

  /** Opens it as text, to be read as a stream, in whichever common encoding it was saved. */
  public Reader openText() throws IOException {
    return Decoding.open(bytes.openStream());
  }

  /**
   * Reads the whole text, and removes a Markdown code fence around it. It throws {@link
   * BadInputException} if the file cannot be read or is too large.
   */
  public String readText() {
    try (Reader reader = Decoding.open(new ByteArrayInputStream(readBytes()))) {
      StringWriter text = new StringWriter();
      reader.transferTo(text);
      String whole = text.toString();
      return whole.startsWith("```") ? FENCE.matcher(whole).replaceAll("") : whole;
    } catch (IOException e) {
      throw BadInputException.cannot("read", name, e);
    }
  }

  /** Reads at most so many lines, or throws an error that names the {@code kind} of file. */
  public List<String> readLines(int most, String kind) {
    List<String> lines = readText().lines().limit(most + 1L).toList();
    if (lines.size() > most) {
      throw new BadInputException(
          name + ": it is longer than the limit of " + most + " lines for " + kind + ".");
    }
    return lines;
  }

  /** Reads all the bytes, or throws {@link BadInputException} if it cannot or they are too many. */
  public byte[] readBytes() {
    try (InputStream in = bytes.openStream()) {
      byte[] all = in.readNBytes(Limits.FILE_BYTES + 1);
      if (all.length > Limits.FILE_BYTES) {
        throw new BadInputException(
            name + ": it is larger than the limit of " + (Limits.FILE_BYTES >> 20) + " MB.");
      }
      return all;
    } catch (IOException e) {
      throw BadInputException.cannot("read", name, e);
    }
  }
}
