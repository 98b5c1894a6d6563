package dev.azar.story;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Keeps the latest answers of a pure function, so that a bot which decides from its view alone need
 * not think again at every step. It changes no answer, and any thread may ask.
 */
final class Memo<K, V> {
  private static final int MOST_ANSWERS = 512;

  private final Function<K, V> function;
  private final Map<K, V> answers = new LinkedHashMap<>();

  Memo(Function<K, V> function) {
    this.function = function;
  }

  V get(K key) {
    V answer;
    synchronized (answers) {
      answer = answers.get(key);
    }
    if (answer == null) {
      answer = function.apply(key);
      synchronized (answers) {
        answers.put(key, answer);
        if (answers.size() > MOST_ANSWERS) {
          Iterator<K> oldest = answers.keySet().iterator();
          oldest.next();
          oldest.remove();
        }
      }
    }
    return answer;
  }
}
