package dev.azar.sim.lobby;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.primitives.Doubles;
import dev.azar.kernel.AsText;

/** How long a human waits on average before giving up: minutes, or {@code never}. */
@AsText
public record Patience(double minutes) {
  /** Checks that it is above zero; infinity is never. */
  public Patience {
    checkArgument(minutes > 0, "must be above 0 minutes, or never.");
  }

  /** Reads minutes or {@code never}. */
  public static Patience parse(String text) {
    Double minutes =
        Ascii.equalsIgnoreCase(text, "never")
            ? Double.valueOf(Double.POSITIVE_INFINITY)
            : Doubles.tryParse(text);
    if (minutes == null) {
      throw new IllegalArgumentException(
          "\"" + text + "\" is neither a number of minutes nor never.");
    }
    return new Patience(minutes);
  }

  @Override
  public String toString() {
    return Double.isInfinite(minutes) ? "never" : Double.toString(minutes);
  }
}
