package dev.azar.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.List;

/**
 * A recorded match: enough to play it again, and to notice the first step that comes out otherwise.
 * Any prefix of its steps is a replay too. It gives away every secret, so keep it back until the
 * end.
 *
 * @param setup the setup in its stored form
 */
public record Replay(RulesId rules, String setup, Rng seed, ImmutableList<Entry> steps) {
  /**
   * One step.
   *
   * @param digest covers this action, its events in their stored form, and the digest before
   */
  public record Entry(Seat seat, String action, String digest) {}

  /** The digest that the chain starts from. */
  static String firstDigest(RulesId rules, Rng seed) {
    return chain(rules.name(), ImmutableList.of(seed.toString()));
  }

  /** The next link: the first 64 bits of a SHA-256, in hexadecimal. */
  static String chain(String previous, List<String> parts) {
    Hasher hasher = Hashing.sha256().newHasher().putString(previous, UTF_8);
    parts.forEach(part -> hasher.putByte((byte) '\n').putString(part, UTF_8));
    return hasher.hash().toString().substring(0, 16);
  }
}
