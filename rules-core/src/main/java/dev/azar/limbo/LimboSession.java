package dev.azar.limbo;

import com.google.common.collect.ImmutableMap;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * An account that is signed in.
 *
 * @param seenAtMillis its last request, while that is recent enough to count
 * @param buckets those that it has drawn on since it was last idle
 */
public record LimboSession(
    String name,
    long expiresAtMillis,
    OptionalLong seenAtMillis,
    ImmutableMap<RateLimit, TokenBucket> buckets,
    Optional<LimboRun> run) {
  LimboSession seenAt(long millis) {
    return new LimboSession(name, expiresAtMillis, OptionalLong.of(millis), buckets, run);
  }

  LimboSession idle() {
    return new LimboSession(name, expiresAtMillis, OptionalLong.empty(), ImmutableMap.of(), run);
  }

  LimboSession withRun(Optional<LimboRun> other) {
    return new LimboSession(name, expiresAtMillis, seenAtMillis, buckets, other);
  }

  TokenBucket bucket(RateLimit limit) {
    return buckets.getOrDefault(limit, TokenBucket.FULL);
  }

  LimboSession withBucket(RateLimit limit, TokenBucket bucket) {
    ImmutableMap<RateLimit, TokenBucket> changed =
        ImmutableMap.<RateLimit, TokenBucket>builder()
            .putAll(buckets)
            .put(limit, bucket)
            .buildKeepingLast();
    return new LimboSession(name, expiresAtMillis, seenAtMillis, changed, run);
  }

  /** The circle in which it counts as active; 0 if it does not. */
  int activeCircle() {
    return seenAtMillis.isPresent() && run.isPresent() ? run.get().circle() : 0;
  }
}
