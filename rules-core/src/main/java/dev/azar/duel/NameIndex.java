package dev.azar.duel;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Rows that people refer to by number or by name, whatever the case, accents and punctuation. */
final class NameIndex<T> {
  /** A suggestion compares every name, and a table whose names are all wrong has thousands. */
  private static final int MOST_SUGGESTIONS = 50;

  private final String noun;
  private final List<@Nullable T> byNumber = new ArrayList<>();
  private final Map<String, T> byName = new LinkedHashMap<>();
  private final List<String> names = new ArrayList<>();
  private final UniqueKeys<Integer> numbers = new UniqueKeys<>();
  private final UniqueKeys<String> claimed = new UniqueKeys<>();
  private final UniqueKeys<String> claimedAliases = new UniqueKeys<>();
  private int unresolved;

  NameIndex(String noun) {
    this.noun = noun;
  }

  void add(int number, List<String> ownNames, T row, String path, Faults faults) {
    while (byNumber.size() <= number) {
      byNumber.add(null);
    }
    byNumber.set(number, row);
    numbers.claim(number, path + ".id", faults, "two %ss have the number %s", noun, number);
    for (String name : ownNames) {
      names.add(name);
      Integer asNumber = Ints.tryParse(name.strip());
      faults.check(
          asNumber == null || asNumber == number,
          path + ".name",
          "the name \"%s\" would be read as another %s's number. Add a letter to it.",
          name,
          noun);
      String folded = Names.folded(name);
      byName.put(folded, row);
      claimed.claim(
          folded, path + ".name", faults, "two %ss are called \"%s\", or nearly so", noun, name);
    }
  }

  /** A name wins over an alias, so that a row may be renamed to any alias, even another row's. */
  void addAliases(List<String> aliases, T row, String path, Faults faults) {
    for (String alias : aliases) {
      String folded = Names.folded(alias);
      names.add(alias);
      byName.putIfAbsent(folded, row);
      claimedAliases.claim(folded, path, faults, "the alias \"%s\" is given twice", alias);
    }
  }

  /** One more than the highest number. */
  int bound() {
    return byNumber.size();
  }

  Optional<T> find(int number) {
    return Optional.ofNullable(at(number));
  }

  T get(int number) {
    T row = at(number);
    if (row == null) {
      throw new IllegalArgumentException(missing(Integer.toString(number), names));
    }
    return row;
  }

  Optional<T> find(String text) {
    Integer number = Ints.tryParse(text.strip());
    return number != null ? find(number) : Optional.ofNullable(byName.get(Names.folded(text)));
  }

  T get(String text) {
    return find(text).orElseThrow(() -> new IllegalArgumentException(missing(text, names)));
  }

  /** The row, or else a fault at the path. */
  Optional<T> resolve(String text, String path, Faults faults) {
    Optional<T> row = find(text);
    if (row.isEmpty()) {
      faults.add(path, missing(text, unresolved++ < MOST_SUGGESTIONS ? names : List.of()));
    }
    return row;
  }

  private @Nullable T at(int number) {
    return number >= 0 && number < bound() ? byNumber.get(number) : null;
  }

  private String missing(String text, List<String> suggestions) {
    return Ints.tryParse(text.strip()) != null
        ? "there is no " + noun + " number " + text.strip() + "."
        : "there is no "
            + noun
            + " \""
            + Ascii.truncate(text, 60, "...")
            + "\"."
            + Names.didYouMean(text, suggestions);
  }
}
