package dev.azar.kernel;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import dev.azar.kernel.internal.Platform;
import java.util.regex.Pattern;

/**
 * An immutable key from which independent random streams are derived. A state holds only this key.
 * A step forks it by purpose and index, and draws from the stream that results.
 *
 * <pre>{@code
 * private static final Rng.Label COLLAPSE = Rng.label("purgatory.collapse");
 * int square = rng.fork(COLLAPSE).fork(turn).draws().below(64);
 * }</pre>
 *
 * <p>An extra draw from one stream therefore never shifts another. The generator is not
 * cryptographic, and one raw output gives the key away. A server should seed each match with {@link
 * #fromSecret}.
 */
@AsText("A seed: a signed 64-bit number, as text because JavaScript would round it.")
public record Rng(long key) {
  private static final long INDEX_DOMAIN = 0x6A09E667F3BCC908L;
  private static final long LABEL_DOMAIN = 0xBB67AE8584CAA73BL;
  private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,19}");

  /** The name of a stream, hashed once by {@link #label}. Keep it in a constant. */
  public sealed interface Label {}

  /**
   * This is a record because the JIT compiler folds the fields of a constant record, but not those
   * of a class.
   */
  private record Hashed(long hash) implements Label {}

  /** Returns the generator with this key. */
  public static Rng of(long seed) {
    return new Rng(seed);
  }

  /** Returns a generator that is seeded by the SHA-256 of a text. */
  public static Rng ofText(String seed) {
    return new Rng(Draws.mix(Platform.sha256(seed) ^ LABEL_DOMAIN));
  }

  /**
   * Returns a generator for one match, seeded by the HMAC-SHA256 of its id. It reveals nothing
   * about the secret or about other matches.
   */
  public static Rng fromSecret(byte[] secret, String matchId) {
    checkArgument(secret.length > 0, "the secret must not be empty");
    return new Rng(Hashing.hmacSha256(secret).hashString(matchId, UTF_8).asLong());
  }

  /** Reads a seed: a whole number of up to 64 bits is the key, and any other text is hashed. */
  public static Rng parse(String seed) {
    Long key = NUMBER.matcher(seed).matches() ? Longs.tryParse(seed) : null;
    return key == null ? ofText(seed) : of(key);
  }

  /** Names a stream. */
  public static Label label(String purpose) {
    return new Hashed(Platform.sha256(purpose));
  }

  /** Returns an independent generator for this index. */
  public Rng fork(long index) {
    return new Rng(Draws.mix(Draws.mix(key ^ INDEX_DOMAIN) + Draws.GAMMA * (index + 1)));
  }

  /** Returns an independent generator for this purpose. */
  public Rng fork(Label purpose) {
    return new Rng(Draws.mix(Draws.mix(key ^ LABEL_DOMAIN) + ((Hashed) purpose).hash));
  }

  /** Returns a new cursor at the start of this stream. */
  public Draws draws() {
    return new Draws(key);
  }

  /**
   * Returns the key in decimal. It is stored as text, since JavaScript would round such a large
   * number.
   */
  @Override
  public String toString() {
    return Long.toString(key);
  }
}
