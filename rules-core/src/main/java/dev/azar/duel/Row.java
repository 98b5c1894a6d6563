package dev.azar.duel;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.azar.kernel.AsText;
import java.util.Arrays;
import java.util.Objects;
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
@AsText(
    "A word for each zone, between spaces: \"-\" if it is empty, or else the card's "
        + "number (\"?\" if hidden), then \"b\" for its second star, \"d\" for defence position, "
        + "\"f\" for face-down, \"s\" for spent, and a signed modifier to its ATK and DEF: "
        + "\"26b+500 ?df - - -\".")
public final class Row {
  private static final Pattern WORD =
      Pattern.compile("([0-9]{1,4}|\\?)(b?)(d?)(f?)(s?)([+-][0-9]{1,5})?");
  private static final String FLAGS = "bdfs";

  /** It is as long as the longest row, since an array of a fixed length is copied faster. */
  private final int[] zones;

  private final int size;

  /** A bit for each zone that holds a card, for each face-down card, and for each spent one. */
  private final int occupied;

  private final int faceDown;
  private final int spent;

  private Row(int[] zones, int size, int occupied, int faceDown, int spent) {
    this.zones = zones;
    this.size = size;
    this.occupied = occupied;
    this.faceDown = faceDown;
    this.spent = spent;
  }

  private static Row of(int[] zones) {
    int occupied = 0;
    int faceDown = 0;
    int spent = 0;
    for (int zone = 0; zone < zones.length; zone++) {
      occupied |= bit(zones[zone], ~0, zone);
      faceDown |= bit(zones[zone], Zone.FACE_DOWN, zone);
      spent |= bit(zones[zone], Zone.SPENT, zone);
    }
    return new Row(
        Arrays.copyOf(zones, DuelLimits.MOST_ZONES), zones.length, occupied, faceDown, spent);
  }

  /** The zone's bit if it has any of these flags. It has no branch for the processor to guess. */
  private static int bit(int held, int flags, int zone) {
    return ((held & flags) | -(held & flags)) >>> 31 << zone;
  }

  static Row empty(int size) {
    return of(new int[size]);
  }

  /** Reads the text. */
  public static Row parse(String text) {
    int[] zones =
        Splitter.on(' ').omitEmptyStrings().splitToStream(text).mapToInt(Row::read).toArray();
    checkArgument(zones.length <= DuelLimits.MOST_ZONES, "\"%s\" has too many zones", text);
    return of(zones);
  }

  /** How many zones it has. */
  public int size() {
    return size;
  }

  /** How many of them hold a card. */
  public int count() {
    return Integer.bitCount(occupied);
  }

  /** What the zone holds; zones count from 0. */
  public Optional<Placed> at(int zone) {
    int held = zones[Objects.checkIndex(zone, size)];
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
    return zone >= 0 && zone < size;
  }

  boolean holds(int zone) {
    return has(zone) && zones[zone] != Zone.EMPTY;
  }

  boolean isEmpty() {
    return occupied == 0;
  }

  /** A bit for each zone that holds a card. */
  int occupied() {
    return occupied;
  }

  /** A bit for each zone whose monster is not spent. */
  int rested() {
    return occupied & ~spent;
  }

  boolean hasFaceDown() {
    return faceDown != 0;
  }

  boolean isAllFaceDown() {
    return faceDown == occupied;
  }

  /** The lowest empty zone, or -1. */
  int firstEmpty() {
    int zone = Integer.numberOfTrailingZeros(~occupied);
    return zone < size ? zone : -1;
  }

  Row with(int zone, int held) {
    int[] changed = copyOfZones();
    changed[zone] = held;
    int others = ~(1 << zone);
    return new Row(
        changed,
        size,
        (occupied & others) | bit(held, ~0, zone),
        (faceDown & others) | bit(held, Zone.FACE_DOWN, zone),
        (spent & others) | bit(held, Zone.SPENT, zone));
  }

  /** The row with each of its cards changed. */
  Row map(IntUnaryOperator change) {
    int[] changed = Arrays.copyOf(zones, size);
    for (int zone = 0; zone < changed.length; zone++) {
      changed[zone] = changed[zone] == Zone.EMPTY ? Zone.EMPTY : change.applyAsInt(changed[zone]);
    }
    return of(changed);
  }

  /** As the other seat sees it. */
  Row masked() {
    return faceDown == 0
        ? this
        : new Row(cleared(faceDown, Zone.SECRET), size, occupied, faceDown, spent);
  }

  Row unspent() {
    return spent == 0 ? this : new Row(cleared(spent, Zone.SPENT), size, occupied, faceDown, 0);
  }

  /** The zones, without these bits in those of the mask. */
  private int[] cleared(int mask, int bits) {
    int[] changed = new int[DuelLimits.MOST_ZONES];
    for (int zone = 0; zone < DuelLimits.MOST_ZONES; zone++) {
      changed[zone] = zones[zone] & ~(bits & -(mask >> zone & 1));
    }
    return changed;
  }

  private int[] copyOfZones() {
    int[] copy = new int[DuelLimits.MOST_ZONES];
    System.arraycopy(zones, 0, copy, 0, DuelLimits.MOST_ZONES);
    return copy;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Row that && size == that.size && Arrays.equals(zones, that.zones);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(Arrays.copyOf(zones, size));
  }

  @Override
  public String toString() {
    return Arrays.stream(zones, 0, size).mapToObj(Row::write).collect(joining(" "));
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
