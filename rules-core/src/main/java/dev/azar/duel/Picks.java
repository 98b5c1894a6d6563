package dev.azar.duel;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.azar.kernel.AsText;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The slots of the hand that a play takes, in order, from 0. Its text is the slots between spaces.
 */
@AsText("The slots of the hand that are picked, in order and from 0, between spaces: \"2 " + "0\".")
public final class Picks {
  /** No card is picked. */
  public static final Picks NONE = new Picks(0);

  private static final int WIDTH = 5;
  private static final int LAST_SLOT = (1 << WIDTH) - 2;
  private static final int LONGEST = Long.SIZE / WIDTH;

  /** Each slot plus one, the first in the lowest bits. */
  private final long bits;

  Picks(long bits) {
    this.bits = bits;
  }

  /** These slots, each from 0 to 30, and at most twelve of them. */
  public static Picks of(int... slots) {
    Picks picks = NONE;
    for (int slot : slots) {
      picks = picks.plus(slot);
    }
    return picks;
  }

  /** Reads the text. */
  public static Picks parse(String text) {
    return of(
        Splitter.on(' ')
            .omitEmptyStrings()
            .splitToStream(text)
            .mapToInt(Integer::parseInt)
            .toArray());
  }

  /** How many slots there are. */
  public int size() {
    return (Long.SIZE - Long.numberOfLeadingZeros(bits) + WIDTH - 1) / WIDTH;
  }

  /** The slot that was picked at this place in the order, from 0. */
  public int get(int place) {
    return (int) (bits >>> (WIDTH * Objects.checkIndex(place, size())) & ((1 << WIDTH) - 1)) - 1;
  }

  /** Whether the slot is picked. */
  public boolean contains(int slot) {
    return slot >= 0 && slot <= LAST_SLOT && (mask() >> slot & 1) != 0;
  }

  Picks plus(int slot) {
    checkArgument(slot >= 0 && slot <= LAST_SLOT, "there is no slot %s", slot);
    checkArgument(size() < LONGEST, "no play takes so many cards");
    return new Picks(append(bits, size(), slot));
  }

  /** These picks, with another before them. */
  Picks after(int slot) {
    return new Picks(append(0, 0, slot) | bits << WIDTH);
  }

  boolean startsWith(Picks prefix) {
    return (bits & ((1L << (WIDTH * prefix.size())) - 1)) == prefix.bits;
  }

  /** A bit for each slot. */
  int mask() {
    int mask = 0;
    for (long left = bits; left != 0; left >>>= WIDTH) {
      mask |= 1 << ((left & ((1 << WIDTH) - 1)) - 1);
    }
    return mask;
  }

  /** For a search, which builds many more picks than it keeps. */
  static long append(long bits, int size, int slot) {
    return bits | (slot + 1L) << (WIDTH * size);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Picks that && bits == that.bits;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(bits);
  }

  @Override
  public String toString() {
    return IntStream.range(0, size())
        .mapToObj(place -> Integer.toString(get(place)))
        .collect(joining(" "));
  }
}
