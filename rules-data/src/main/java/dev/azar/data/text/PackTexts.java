package dev.azar.data.text;

import com.google.common.collect.ImmutableMap;
import dev.azar.data.pack.PackType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the texts of a pack, at the paths that its type names in {@link PackType#texts}. */
final class PackTexts {
  private final List<String> paths;
  private final Map<String, String> keys = new LinkedHashMap<>();

  private PackTexts(List<String> paths) {
    this.paths = paths;
  }

  /** Returns each distinct text, with a key that tells a translator where it first stands. */
  static <P> ImmutableMap<String, String> of(PackType<P> type, P pack) {
    if (type.texts().isEmpty()) {
      return ImmutableMap.of();
    }
    PackTexts found = new PackTexts(type.texts());
    found.walk(pack, "", TextFile.PACK_PREFIX + type.family());
    return ImmutableMap.copyOf(found.keys);
  }

  private void walk(@Nullable Object value, String path, String key) {
    if (value instanceof String text) {
      if (text.chars().anyMatch(Character::isLetter)
          && paths.stream().anyMatch(end -> path.endsWith("." + end))) {
        keys.putIfAbsent(text.strip(), key);
      }
    } else if (value instanceof Optional<?> optional) {
      walk(optional.orElse(null), path, key);
    } else if (value instanceof Map<?, ?> map) {
      map.forEach((name, item) -> walk(item, path, key + "." + name));
    } else if (value instanceof Collection<?> items) {
      int place = 0;
      for (Object item : items) {
        place++;
        walk(item, path, key + "." + attributes(item).getOrDefault("id", place));
      }
    } else {
      attributes(value).forEach((name, part) -> walk(part, path + "." + name, key + "." + name));
    }
  }

  /** Returns the parts of a record or of an Immutables value, and none for anything else. */
  private static Map<String, Object> attributes(@Nullable Object value) {
    Map<String, Object> parts = new LinkedHashMap<>();
    if (value == null || !(value instanceof Record || isGenerated(value.getClass()))) {
      return parts;
    }
    for (Field field : value.getClass().getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
        try {
          Optional.ofNullable(field.get(value)).ifPresent(part -> parts.put(field.getName(), part));
        } catch (IllegalAccessException e) {
          throw new IllegalStateException("cannot read " + field, e);
        }
      }
    }
    return parts;
  }

  private static boolean isGenerated(Class<?> type) {
    return type.getSimpleName().startsWith("Immutable")
        && !type.getName().startsWith("com.google.");
  }
}
