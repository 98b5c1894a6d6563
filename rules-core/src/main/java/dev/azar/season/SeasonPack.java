package dev.azar.season;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Faults;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;

/**
 * Every number of the seasons that a designer might change.
 *
 * @param epoch the UTC date on which season 1 begins, such as 2026-01-01
 * @param graceSeconds how long after its end a season's boards still take scores that are under way
 * @param places how many places a board shows, and a result keeps
 * @param prizes the coins for each place on each board, from the first
 */
public record SeasonPack(
    String epoch, int days, int graceSeconds, int places, ImmutableList<Integer> prizes) {
  /** Checks each value. */
  public SeasonPack {
    Faults faults =
        new Faults()
            .range("days", days, 1, 3_660)
            .range("graceSeconds", graceSeconds, 0, 86_400)
            .range("places", places, 1, 10_000)
            .check(
                prizes.size() <= places,
                "prizes",
                "has %s prizes for %s places. Add places.",
                prizes.size(),
                places);
    for (int i = 0; i < prizes.size(); i++) {
      faults.range("prizes[" + i + "]", prizes.get(i), 1, Integer.MAX_VALUE);
    }
    try {
      faults.range("epoch", LocalDate.parse(epoch).getYear(), 1970, 9999);
    } catch (DateTimeParseException e) {
      faults.add("epoch", "\"" + epoch + "\" is no date. Write it as 2026-01-01.");
    }
    faults.throwIfAny();
  }
}
