package dev.azar.data.duel;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import dev.azar.kernel.AsText;

/** The 32-bit state of the console's generator, written in decimal or as {@code 0x...}. */
@AsText
public record ConsoleSeed(long state) {
  /** Checks that it has 32 bits. */
  public ConsoleSeed {
    checkArgument(state >>> Integer.SIZE == 0, "%s is not from 0 to 4294967295.", state);
  }

  /** Reads the state. A negative one is taken as a memory viewer shows a signed 32-bit number. */
  public static ConsoleSeed parse(String text) {
    String digits = Ascii.toLowerCase(text.strip());
    Long state =
        digits.startsWith("0x") ? Longs.tryParse(digits.substring(2), 16) : Longs.tryParse(digits);
    if (state == null) {
      throw new IllegalArgumentException(
          "\"" + text + "\" is no 32-bit number, such as 1882591394 or 0x70361CA2.");
    }
    return new ConsoleSeed(
        state < 0 && state >= Integer.MIN_VALUE ? Integer.toUnsignedLong(state.intValue()) : state);
  }

  @Override
  public String toString() {
    return Long.toString(state);
  }
}
