package dev.azar.duel;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Chars;
import dev.azar.kernel.AsText;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Card numbers in order, such as a hand or a deck. Its text is the numbers between spaces. */
@AsText("Card numbers in order, between spaces: \"12 7 301\". It is empty for none.")
public final class Cards {
  /** No cards. */
  public static final Cards NONE = new Cards(new char[0]);

  private final char[] numbers;
  private final int from;
  private final int size;

  /** Takes the array, which must never change again. */
  Cards(char[] numbers) {
    this(numbers, 0, numbers.length);
  }

  private Cards(char[] numbers, int from, int size) {
    this.numbers = numbers;
    this.from = from;
    this.size = size;
  }

  /** These cards. Each number is from 1 to 4095. */
  public static Cards of(List<Integer> cards) {
    char[] numbers = new char[cards.size()];
    for (int i = 0; i < numbers.length; i++) {
      int card = cards.get(i);
      checkArgument(card >= 1 && card <= Card.LAST_ID, "there is no card number %s", card);
      numbers[i] = (char) card;
    }
    return new Cards(numbers);
  }

  /** Reads the text. */
  public static Cards parse(String text) {
    return of(
        Splitter.on(' ').omitEmptyStrings().splitToStream(text).map(Integer::valueOf).toList());
  }

  /** How many there are. */
  public int size() {
    return size;
  }

  /** The number of the card at this place, from 0. */
  public int get(int place) {
    return numbers[from + Objects.checkIndex(place, size)];
  }

  /** The first place that holds this card, or -1. */
  public int indexOf(int card) {
    for (int place = 0; place < size; place++) {
      if (numbers[from + place] == card) {
        return place;
      }
    }
    return -1;
  }

  /** The numbers as a list. */
  public ImmutableList<Integer> toList() {
    ImmutableList.Builder<Integer> list = ImmutableList.builderWithExpectedSize(size);
    for (int place = 0; place < size; place++) {
      list.add(get(place));
    }
    return list.build();
  }

  /** The cards from the start up to the end, without copying them. */
  Cards slice(int start, int end) {
    Objects.checkFromToIndex(start, end, size);
    return new Cards(numbers, from + start, end - start);
  }

  Cards plus(Cards more) {
    return new Cards(Chars.concat(toArray(), more.toArray()));
  }

  int sum(IntUnaryOperator measure) {
    int sum = 0;
    for (int place = from; place < from + size; place++) {
      sum += measure.applyAsInt(numbers[place]);
    }
    return sum;
  }

  char[] toArray() {
    return Arrays.copyOfRange(numbers, from, from + size);
  }

  /** All 64 bits depend on every card and its place, the same on any JVM. */
  long digest() {
    long digest = size;
    for (int place = 0; place < size; place++) {
      digest = digest * 0x9E3779B97F4A7C15L + numbers[from + place];
    }
    return digest;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cards that
        && Arrays.equals(
            numbers, from, from + size, that.numbers, that.from, that.from + that.size);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(digest());
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(4 * size);
    for (int place = 0; place < size; place++) {
      text.append(place == 0 ? "" : " ").append(get(place));
    }
    return text.toString();
  }
}
