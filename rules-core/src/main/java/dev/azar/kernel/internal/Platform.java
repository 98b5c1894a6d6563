package dev.azar.kernel.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.azar.kernel.AsText;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.text.Normalizer;
import java.util.Arrays;

/**
 * All that the rules need of a JVM and cannot have in a browser. The build in {@code
 * rules-data/web} puts its own class in the place of this one, so a new method needs a twin there.
 */
public final class Platform {
  private static final ClassValue<Method[]> ACCESSORS =
      new ClassValue<>() {
        @Override
        protected Method[] computeValue(Class<?> type) {
          Method[] accessors =
              Arrays.stream(type.getRecordComponents())
                  .map(RecordComponent::getAccessor)
                  .toArray(Method[]::new);
          Method.setAccessible(accessors, true);
          return accessors;
        }
      };

  private Platform() {}

  /** The first 8 bytes of the SHA-256 of a text's UTF-8, little-endian. */
  public static long sha256(String text) {
    return Hashing.sha256().hashString(text, UTF_8).asLong();
  }

  /** The text in Unicode's form NFKD, in which accents stand apart from their letters. */
  public static String decomposed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKD);
  }

  /** Whether the value's class is marked {@link AsText}. */
  public static boolean isText(Object value) {
    return value.getClass().isAnnotationPresent(AsText.class);
  }

  /** The text of such a value. A browser builds text slowly, so its twin remembers it. */
  public static String text(Object value) {
    return value.toString();
  }

  /** The values of a record's components, in the order of their declaration. */
  public static Object[] components(Object record) {
    Method[] accessors = ACCESSORS.get(record.getClass());
    Object[] values = new Object[accessors.length];
    for (int i = 0; i < values.length; i++) {
      try {
        values[i] = accessors[i].invoke(record);
      } catch (ReflectiveOperationException e) {
        throw new IllegalArgumentException("cannot read " + accessors[i], e);
      }
    }
    return values;
  }
}
