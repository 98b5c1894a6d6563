package dev.azar.limbo;

/** What an account may do only so often. Each has a {@link TokenBucket}. */
public enum RateLimit {
  /** Any request. */
  REQUESTS,
  /** Thanking an Echo. */
  THANKS,
  /** Rewriting an epitaph. */
  EPITAPHS,
  /** Joining the Coliseum's queue. */
  QUEUE
}
