package dev.azar.kernel.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Words;
import java.util.List;

/**
 * A game's English for the calls that take no language, which cannot reach the catalogue's files.
 * With it, one presenter serves both kinds of call. Numbers are plain digits.
 *
 * @param sentences by key; {@code KEY.one} is said in place of {@code KEY} when the first value is
 *     1
 */
public record FixedWords(ImmutableMap<String, String> sentences) implements Words {
  /** Reads lines of the form {@code key=A sentence with {values}.} */
  public static FixedWords of(String lines) {
    return new FixedWords(
        ImmutableMap.copyOf(
            Splitter.on('\n').omitEmptyStrings().withKeyValueSeparator('=').split(lines)));
  }

  @Override
  public String say(String key, Object... namesAndValues) {
    boolean one = namesAndValues.length > 0 && namesAndValues[1].toString().equals("1");
    String pattern = sentences.get(one && has(key + ".one") ? key + ".one" : key);
    checkArgument(pattern != null, "there is no sentence %s", key);
    StringBuilder text = new StringBuilder();
    boolean placeholder = false;
    for (String part : Splitter.on(CharMatcher.anyOf("{}")).split(pattern)) {
      text.append(placeholder ? value(part, namesAndValues) : part);
      placeholder = !placeholder;
    }
    return text.toString();
  }

  @Override
  public boolean has(String key) {
    return sentences.containsKey(key);
  }

  @Override
  public String text(String written) {
    return written;
  }

  @Override
  public String textIfKnown(String written) {
    return written;
  }

  @Override
  public String retell(String key, String english) {
    return english;
  }

  @Override
  public String list(List<String> items) {
    return String.join(", ", items);
  }

  private static Object value(String name, Object[] namesAndValues) {
    for (int i = 0; i < namesAndValues.length; i += 2) {
      if (namesAndValues[i].equals(name)) {
        return namesAndValues[i + 1];
      }
    }
    throw new IllegalArgumentException("no value is given for " + name);
  }
}
