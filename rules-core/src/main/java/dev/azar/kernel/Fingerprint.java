package dev.azar.kernel;

import com.google.common.base.Strings;
import dev.azar.kernel.internal.Platform;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A 64-bit digest of any state, the same on every JVM and independent of {@code hashCode}.
 *
 * <pre>{@code
 * String fingerprint = Fingerprint.of(state); // 16 hexadecimal digits
 * }</pre>
 *
 * <p>It walks records, collections, optionals, enums, text, numbers and {@link AsText} values. Sets
 * and maps count in their own order, since a rule that walks one depends on that order. It follows
 * the state's structure, so it may differ between releases: replays store event digests instead.
 */
public final class Fingerprint {
  private final boolean skipsRngs;
  private final Digest digest = new Digest();
  private boolean metRng;

  private Fingerprint(boolean skipsRngs) {
    this.skipsRngs = skipsRngs;
  }

  /**
   * Returns the fingerprint of a value. This throws if the value holds a type that has no canonical
   * form.
   */
  public static String of(Object value) {
    Fingerprint walker = new Fingerprint(false);
    walker.walk(value);
    return Strings.padStart(Long.toHexString(walker.digest.value()), 16, '0');
  }

  /** Whether there is an {@link Rng} anywhere in the value. */
  static boolean holdsRng(Object value) {
    Fingerprint walker = new Fingerprint(true);
    walker.walk(value);
    return walker.metRng;
  }

  /** Whether two values are the same once every {@link Rng} in them is left out. */
  static boolean sameButForRngs(Object one, Object other) {
    Fingerprint first = new Fingerprint(true);
    Fingerprint second = new Fingerprint(true);
    first.walk(one);
    second.walk(other);
    return first.digest.value() == second.digest.value();
  }

  private void walk(@Nullable Object value) {
    if (value == null) {
      digest.put(-1);
    } else if (value instanceof Integer number) {
      digest.put(number.intValue());
    } else if (value instanceof Long || value instanceof Short) {
      digest.put(((Number) value).longValue());
    } else if (value instanceof Boolean flag) {
      digest.put(flag ? 1 : 0);
    } else if (value instanceof String text) {
      digest.put(text);
    } else if (value instanceof Enum<?> constant) {
      digest.put(constant.name());
    } else if (skipsRngs && value instanceof Rng) {
      metRng = true;
    } else if (value instanceof Record) {
      walkRecord(value);
    } else if (value instanceof Collection<?> items) {
      digest.put(items.size());
      items.forEach(this::walk);
    } else {
      walkRarer(value);
    }
  }

  private void walkRarer(Object value) {
    if (value instanceof Optional<?> optional) {
      digest.put(optional.isPresent() ? 1 : 0);
      optional.ifPresent(this::walk);
    } else if (value instanceof Map<?, ?> map) {
      digest.put(map.size());
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        walk(entry.getKey());
        walk(entry.getValue());
      }
    } else if (value instanceof OptionalInt optional) {
      walk(optional.isPresent() ? Optional.of(optional.getAsInt()) : Optional.empty());
    } else if (value instanceof OptionalLong optional) {
      walk(optional.stream().boxed().findAny());
    } else if (value instanceof Double number) {
      digest.put(Double.doubleToLongBits(number));
    } else if (Platform.isText(value)) {
      digest.put(Platform.text(value));
    } else if (value instanceof UUID || value instanceof Character || value instanceof Byte) {
      digest.put(value.toString());
    } else {
      throw new IllegalArgumentException(
          value.getClass().getName()
              + " has no fingerprint. Make it a record or a list, or mark it @AsText.");
    }
  }

  private void walkRecord(Object record) {
    digest.put(record.getClass().getSimpleName());
    for (Object component : Platform.components(record)) {
      walk(component);
    }
  }
}
