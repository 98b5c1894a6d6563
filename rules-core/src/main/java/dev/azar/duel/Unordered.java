package dev.azar.duel;

import dev.azar.kernel.AsText;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Cards whose order is a secret: what a seat knows of its own deck. They are sorted only when they
 * are read, so a view that nobody reads this far costs nothing.
 */
@AsText
public final class Unordered {
  private final Cards cards;

  Unordered(Cards cards) {
    this.cards = cards;
  }

  /** Reads the text, which is that of {@link Cards}. */
  public static Unordered parse(String text) {
    return new Unordered(Cards.parse(text));
  }

  /** How many there are. */
  public int size() {
    return cards.size();
  }

  /** The cards by rising number. */
  public Cards sorted() {
    char[] numbers = cards.toArray();
    Arrays.sort(numbers);
    return new Cards(numbers);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Unordered that && sorted().equals(that.sorted());
  }

  @Override
  public int hashCode() {
    return sorted().hashCode();
  }

  @Override
  public String toString() {
    return sorted().toString();
  }
}
