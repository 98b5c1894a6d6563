package dev.azar.kernel;

import java.lang.reflect.Type;

/** The stored form of values. The kernel is handed one; {@code rules-data} supplies it. */
public interface Codec {
  /** The value as text that is the same on every JVM. */
  String write(Object value);

  /** The value of this type that was written as this text. Throws if the text is no such value. */
  Object read(String text, Type type);
}
