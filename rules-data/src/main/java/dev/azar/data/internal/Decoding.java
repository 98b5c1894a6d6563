package dev.azar.data.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/**
 * Turns the bytes of a text file into characters. UTF-16 shows in its first bytes. All else is
 * UTF-8, with Windows-1252 for invalid bytes, so that a file joined from both is read too.
 */
public final class Decoding extends Reader {
  private static final Charset WINDOWS = Charset.forName("windows-1252");
  private static final char BYTE_ORDER_MARK = 0xFEFF;
  private static final int BUFFER = 1 << 14;

  private final InputStream in;
  private final CharsetDecoder decoder;
  private final ByteBuffer bytes;
  private final CharBuffer chars = CharBuffer.allocate(BUFFER).flip();
  private boolean exhausted;

  private Decoding(InputStream in, byte[] head) {
    this.in = in;
    this.decoder = charset(head).newDecoder();
    this.bytes = ByteBuffer.allocate(BUFFER).put(head).flip();
  }

  /** Opens the text, without a leading byte-order mark. */
  public static Reader open(InputStream in) throws IOException {
    try {
      Decoding text = new Decoding(in, in.readNBytes(2));
      if (text.fill() && text.chars.get(0) == BYTE_ORDER_MARK) {
        text.chars.position(1);
      }
      return text;
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (!chars.hasRemaining() && !fill()) {
      return -1;
    }
    int count = Math.min(length, chars.remaining());
    chars.get(into, offset, count);
    return count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  /** Decodes some more, and says whether there was any. No byte yields more than one character. */
  private boolean fill() throws IOException {
    chars.clear();
    while (chars.position() == 0 && !(exhausted && !bytes.hasRemaining())) {
      int read = in.read(bytes.compact().array(), bytes.position(), bytes.remaining());
      exhausted = read < 0;
      bytes.position(bytes.position() + Math.max(read, 0)).flip();
      for (CoderResult result = decoder.decode(bytes, chars, exhausted);
          result.isError();
          result = decoder.decode(bytes, chars, exhausted)) {
        byte[] stray = new byte[result.length()];
        bytes.get(stray);
        chars.put(new String(stray, decoder.charset().equals(UTF_8) ? WINDOWS : decoder.charset()));
      }
    }
    return chars.flip().hasRemaining();
  }

  private static Charset charset(byte[] head) {
    int first = head.length < 2 ? 1 : head[0] & 0xFF;
    int second = head.length < 2 ? 1 : head[1] & 0xFF;
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
      return StandardCharsets.UTF_16LE;
    }
    return (first == 0xFE && second == 0xFF) || (first == 0 && second != 0)
        ? StandardCharsets.UTF_16BE
        : UTF_8;
  }
}
