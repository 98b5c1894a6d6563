package dev.azar.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;

/** Turns the bytes of a text file into characters. */
final class Decoding {
  private Decoding() {}

  static Reader open(InputStream bytes) {
    return new InputStreamReader(bytes, UTF_8);
  }
}
