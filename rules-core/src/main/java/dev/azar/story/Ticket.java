package dev.azar.story;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Rng;
import java.util.UUID;

/**
 * A server's leave to play one duel. It holds nothing from which the drop could be worked out.
 *
 * @param signature HMAC-SHA256 of the terms under the server's secret, in hexadecimal
 */
public record Ticket(Terms terms, String signature) {
  /**
   * All that the signature covers.
   *
   * @param id the server's name for this duel, never used for another
   * @param account whom a win pays
   * @param deck card numbers
   * @param expiresAtMillis the first moment at which it is no longer good
   */
  public record Terms(
      String id,
      UUID account,
      Encounter encounter,
      ImmutableList<Integer> deck,
      Rng seed,
      Versions versions,
      long expiresAtMillis) {}

  /** The id of its terms, under which a server notes that it is settled. */
  public String id() {
    return terms.id();
  }

  /**
   * The loss to record if it expires unsettled, so that walking away hides none. It is dated at the
   * expiry, which may be before records that were stored earlier.
   */
  public DuelRecord abandoned() {
    return new DuelRecord(
        terms.account(), terms.encounter().rival(), false, 0, terms.expiresAtMillis());
  }
}
