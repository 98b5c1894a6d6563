package dev.azar.duel;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.azar.kernel.AsText;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A side's monster zones, or its back row.
 *
 * <p>Its text has a word for each zone: {@code -} if it is empty, or else the card's number ({@code
 * ?} if hidden), then {@code b} for its second star, {@code d} for defence position, {@code f} for
 * face-down, {@code s} for spent, and its modifier: {@code 26b+500 ?df - - -}.
 */
@AsText
public final class Row {
  private static final Pattern WORD =
      Pattern.compile("([0-9]{1,4}|\\?)(b?)(d?)(f?)(s?)([+-][0-9]{1,5})?");
  private static final String FLAGS = "bdfs";

  private final int[] zones;
  private final int occupied;

  /** The flags of all the zones together. */
  private final int flags;

  private Row(int[] zones) {
    int seen = 0;
    int filled = 0;
    for (int zone = 0; zone < zones.length; zone++) {
      seen |= zones[zone];
      filled |= (zones[zone] == Zone.EMPTY ? 0 : 1) << zone;
    }
    this.zones = zones;
    this.occupied = filled;
    this.flags = seen;
  }

  static Row empty(int size) {
    return new Row(new int[size]);
  }

  /** Reads the text. */
  public static Row parse(String text) {
    int[] zones =
        Splitter.on(' ').omitEmptyStrings().splitToStream(text).mapToInt(Row::read).toArray();
    checkArgument(zones.length <= DuelLimits.MOST_ZONES, "\"%s\" has too many zones", text);
    return new Row(zones);
  }

  /** How many zones it has. */
  public int size() {
    return zones.length;
  }

  /** How many of them hold a card. */
  public int count() {
    return Integer.bitCount(occupied);
  }

  /** What the zone holds; zones count from 0. */
  public Optional<Placed> at(int zone) {
    int held = zones[zone];
    return held == Zone.EMPTY
        ? Optional.empty()
        : Optional.of(
            new Placed(
                Zone.card(held) == 0 ? OptionalInt.empty() : OptionalInt.of(Zone.card(held)),
                Zone.star(held),
                Zone.is(held, Zone.DEFENDING),
                Zone.is(held, Zone.FACE_DOWN),
                Zone.is(held, Zone.SPENT),
                Zone.modifier(held)));
  }

  int get(int zone) {
    return zones[zone];
  }

  boolean has(int zone) {
    return zone >= 0 && zone < zones.length;
  }

  boolean holds(int zone) {
    return has(zone) && zones[zone] != Zone.EMPTY;
  }

  boolean isEmpty() {
    return occupied == 0;
  }

  boolean isAllFaceDown() {
    for (int held : zones) {
      if (held != Zone.EMPTY && !Zone.is(held, Zone.FACE_DOWN)) {
        return false;
      }
    }
    return true;
  }

  /** The lowest empty zone, or -1. */
  int firstEmpty() {
    int zone = Integer.numberOfTrailingZeros(~occupied);
    return zone < zones.length ? zone : -1;
  }

  Row with(int zone, int held) {
    int[] changed = zones.clone();
    changed[zone] = held;
    return new Row(changed);
  }

  /** The row with each of its cards changed. */
  Row map(IntUnaryOperator change) {
    int[] changed = zones.clone();
    for (int zone = 0; zone < changed.length; zone++) {
      changed[zone] = changed[zone] == Zone.EMPTY ? Zone.EMPTY : change.applyAsInt(changed[zone]);
    }
    return new Row(changed);
  }

  /** As the other seat sees it. */
  Row masked() {
    return Zone.is(flags, Zone.FACE_DOWN) ? map(Zone::masked) : this;
  }

  Row unspent() {
    return Zone.is(flags, Zone.SPENT) ? map(held -> held & ~Zone.SPENT) : this;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Row that && Arrays.equals(zones, that.zones);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(zones);
  }

  @Override
  public String toString() {
    return Arrays.stream(zones).mapToObj(Row::write).collect(joining(" "));
  }

  private static String write(int held) {
    if (held == Zone.EMPTY) {
      return "-";
    }
    StringBuilder word =
        new StringBuilder(Zone.card(held) == 0 ? "?" : Integer.toString(Zone.card(held)));
    for (int flag = 0; flag < FLAGS.length(); flag++) {
      if (Zone.is(held, Zone.SECOND_STAR << flag)) {
        word.append(FLAGS.charAt(flag));
      }
    }
    int modifier = Zone.modifier(held);
    return word + (modifier > 0 ? "+" + modifier : modifier < 0 ? Integer.toString(modifier) : "");
  }

  private static int read(String word) {
    if (word.equals("-")) {
      return Zone.EMPTY;
    }
    Matcher parts = WORD.matcher(word);
    checkArgument(parts.matches(), "\"%s\" is no zone, such as - or 26bd+500", word);
    int held = parts.group(1).equals("?") ? 0 : Integer.parseInt(parts.group(1));
    checkArgument(held <= Card.LAST_ID, "there is no card number %s", held);
    for (int flag = 0; flag < FLAGS.length(); flag++) {
      held |= parts.group(2 + flag).isEmpty() ? 0 : Zone.SECOND_STAR << flag;
    }
    return parts.group(6) == null ? held : Zone.modified(held, Integer.parseInt(parts.group(6)));
  }
}
