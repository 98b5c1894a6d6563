package dev.azar.limbo;

import com.google.common.math.LongMath;
import java.math.RoundingMode;

/**
 * A bucket that holds a minute's tokens and refills evenly.
 *
 * @param spent what it lacked at that time, in 60,000ths of a token, so that any rate is exact
 */
public record TokenBucket(long atMillis, long spent) {
  /** The bucket of an account that has done nothing lately. */
  public static final TokenBucket FULL = new TokenBucket(0, 0);

  private static final long TOKEN = 60_000;

  /** How long from now until it has a token; 0 if it has one. */
  public long waitMillis(int perMinute, long nowMillis) {
    long lacking = spentAt(perMinute, nowMillis) + TOKEN - perMinute * TOKEN;
    return LongMath.divide(Math.max(0, lacking), perMinute, RoundingMode.CEILING);
  }

  /** The bucket less one token. Ask {@link #waitMillis} first. */
  public TokenBucket take(int perMinute, long nowMillis) {
    return new TokenBucket(Math.max(atMillis, nowMillis), spentAt(perMinute, nowMillis) + TOKEN);
  }

  private long spentAt(int perMinute, long nowMillis) {
    return Math.max(
        0, spent - LongMath.saturatedMultiply(Math.max(0, nowMillis - atMillis), perMinute));
  }
}
