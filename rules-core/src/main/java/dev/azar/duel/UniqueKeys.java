package dev.azar.duel;

import com.google.common.base.Strings;
import dev.azar.kernel.Faults;
import java.util.LinkedHashMap;
import java.util.Map;

/** Keys that only one row of a pack may have. A second row is a fault at both places. */
final class UniqueKeys<K> {
  private final Map<K, String> firstPaths = new LinkedHashMap<>();

  /** The clash is a clause such as {@code "%s has two recipes"}, with an argument for each mark. */
  void claim(K key, String path, Faults faults, String clash, Object... arguments) {
    String first = firstPaths.putIfAbsent(key, path);
    if (first != null) {
      String clause = Strings.lenientFormat(clash, arguments);
      faults.add(first, clause + "; this is the first.");
      faults.add(path, clause + "; this is the second. Change or remove one.");
    }
  }
}
