package dev.azar.kernel;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A place at the table, numbered from 0. */
@AsText("A seat's number from 0, as text: \"0\".")
public record Seat(int number) implements Comparable<Seat> {
  /** Seat 0, which is the player of a solo game, and White in chess. */
  public static final Seat FIRST = new Seat(0);

  /** Seat 1. */
  public static final Seat SECOND = new Seat(1);

  /** Checks that the number is not negative. */
  public Seat {
    checkArgument(number >= 0, "seats are numbered from 0, so %s is none", number);
  }

  /** Reads a seat's number. */
  public static Seat parse(String number) {
    Integer parsed = Ints.tryParse(number);
    if (parsed == null) {
      throw new IllegalArgumentException("\"" + number + "\" is no seat; seats are 0, 1, 2...");
    }
    return new Seat(parsed);
  }

  /** Returns the first {@code count} seats. */
  public static ImmutableList<Seat> upTo(int count) {
    return IntStream.range(0, count).mapToObj(Seat::new).collect(toImmutableList());
  }

  @Override
  public int compareTo(Seat other) {
    return Integer.compare(number, other.number);
  }

  // A record's own equals and hashCode are generated at their first use, which slows a start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Seat that && number == that.number;
  }

  @Override
  public int hashCode() {
    return number;
  }

  @Override
  public String toString() {
    return Integer.toString(number);
  }
}
