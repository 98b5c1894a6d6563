package dev.azar.duel;

import dev.azar.kernel.AsText;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Cards whose order is a secret: what a seat knows of its own deck. They are sorted only when they
 * are read, so a view that nobody reads this far costs nothing.
 */
@AsText("Card numbers between spaces. They are sorted, since their real order is a " + "secret.")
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

  /** A sum tells nothing of the order, so it needs no sorting. */
  int sum(IntUnaryOperator measure) {
    return cards.sum(measure);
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
