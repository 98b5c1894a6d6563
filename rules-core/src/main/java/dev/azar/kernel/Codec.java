package dev.azar.kernel;

import java.lang.reflect.Type;

/**
 * Converts values to and from their stored form. The kernel does no I/O of its own, so {@code
 * rules-data} supplies the codec.
 */
public interface Codec {
  /** Writes the value as text that is the same on every JVM. */
  String write(Object value);

  /** Reads a value of this type from its text. This throws if the text is not such a value. */
  Object read(String text, Type type);
}
