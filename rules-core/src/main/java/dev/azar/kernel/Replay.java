package dev.azar.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.List;

/**
 * A recorded match. It holds enough to play the match again, and to find the first step that comes
 * out differently. Any prefix of its steps is a replay too. It gives away every secret, so keep it
 * from the players until the match ends.
 *
 * @param setup the setup in its stored form
 */
public record Replay(RulesId rules, String setup, Rng seed, ImmutableList<Entry> steps) {
  /**
   * One recorded step: who acted, the action's id, and a digest of the result.
   *
   * @param digest covers this action, its events in their stored form, and the digest before
   */
  public record Entry(Seat seat, String action, String digest) {}

  /** Returns the digest that the chain starts from. */
  static String firstDigest(RulesId rules, Rng seed) {
    return chain(rules.name(), ImmutableList.of(seed.toString()));
  }

  /**
   * Returns the next digest of the chain, which is the first 64 bits of a SHA-256 in hexadecimal.
   */
  static String chain(String previous, List<String> parts) {
    Hasher hasher = Hashing.sha256().newHasher().putString(previous, UTF_8);
    parts.forEach(part -> hasher.putByte((byte) '\n').putString(part, UTF_8));
    return hasher.hash().toString().substring(0, 16);
  }
}
