package dev.azar.voyage;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import java.util.OptionalInt;

/**
 * Prices and pace.
 *
 * @param rodPrices of the second rod, the third and so on; a rod with no price is not for sale
 * @param spell the most casts that one {@code fish} makes
 * @param castMillis how long a cast takes, which is the clock that barks cool down by
 */
public record VoyageSettings(
    ImmutableList<Integer> rodPrices,
    OptionalInt boatPrice,
    @Default("50") int spell,
    @Default("10000") int castMillis) {
  static final VoyageSettings NO_SHOP =
      new VoyageSettings(ImmutableList.of(), OptionalInt.empty(), 50, 10_000);

  /** Checks the bounds. */
  public VoyageSettings {
    Faults faults =
        new Faults()
            .range("boatPrice", boatPrice.orElse(0), 0, Integer.MAX_VALUE)
            .range("spell", spell, 1, 10_000)
            .range("castMillis", castMillis, 1, 3_600_000);
    rodPrices.forEach(price -> faults.range("rodPrices", price, 0, Integer.MAX_VALUE));
    faults.throwIfAny();
  }
}
