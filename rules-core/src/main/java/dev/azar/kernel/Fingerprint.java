package dev.azar.kernel;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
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
  private static final ClassValue<ImmutableList<Method>> ACCESSORS =
      new ClassValue<>() {
        @Override
        protected ImmutableList<Method> computeValue(Class<?> type) {
          ImmutableList<Method> accessors =
              Arrays.stream(type.getRecordComponents())
                  .map(RecordComponent::getAccessor)
                  .collect(toImmutableList());
          accessors.forEach(accessor -> accessor.setAccessible(true));
          return accessors;
        }
      };

  private final boolean skipsRngs;
  private long digest;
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
    return HexFormat.of().toHexDigits(walker.digest);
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
    return first.digest == second.digest;
  }

  private void walk(@Nullable Object value) {
    if (value == null) {
      put(-1);
    } else if (value instanceof Integer || value instanceof Long || value instanceof Short) {
      put(((Number) value).longValue());
    } else if (value instanceof Boolean flag) {
      put(flag ? 1 : 0);
    } else if (value instanceof String text) {
      put(text);
    } else if (value instanceof Enum<?> constant) {
      put(constant.name());
    } else if (skipsRngs && value instanceof Rng) {
      metRng = true;
    } else if (value instanceof Record) {
      walkRecord(value);
    } else if (value instanceof Collection<?> items) {
      put(items.size());
      items.forEach(this::walk);
    } else {
      walkRarer(value);
    }
  }

  private void walkRarer(Object value) {
    if (value instanceof Optional<?> optional) {
      put(optional.isPresent() ? 1 : 0);
      optional.ifPresent(this::walk);
    } else if (value instanceof Map<?, ?> map) {
      put(map.size());
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        walk(entry.getKey());
        walk(entry.getValue());
      }
    } else if (value instanceof OptionalInt optional) {
      walk(optional.stream().boxed().findAny());
    } else if (value instanceof OptionalLong optional) {
      walk(optional.stream().boxed().findAny());
    } else if (value instanceof Double number) {
      put(Double.doubleToLongBits(number));
    } else if (value.getClass().isAnnotationPresent(AsText.class)
        || value instanceof UUID
        || value instanceof Character
        || value instanceof Byte) {
      put(value.toString());
    } else {
      throw new IllegalArgumentException(
          value.getClass().getName()
              + " has no fingerprint. Make it a record or a list, or mark it @AsText.");
    }
  }

  private void walkRecord(Object record) {
    put(record.getClass().getSimpleName());
    for (Method accessor : ACCESSORS.get(record.getClass())) {
      try {
        walk(accessor.invoke(record));
      } catch (ReflectiveOperationException e) {
        throw new IllegalArgumentException("cannot read " + accessor, e);
      }
    }
  }

  private void put(String text) {
    put(text.length());
    for (int i = 0; i < text.length(); i += 4) {
      long packed = 0;
      for (int j = i; j < Math.min(i + 4, text.length()); j++) {
        packed = packed << 16 | text.charAt(j);
      }
      put(packed);
    }
  }

  private void put(long bits) {
    digest = Draws.mix((digest ^ bits) + Draws.GAMMA);
  }
}
