package dev.azar.limbo;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.math.LongMath;
import dev.azar.kernel.Step;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Signing in, signs of life and the limiter. */
record Sessions(LimboPack pack) {
  private static final int LONGEST_ACCOUNT = 128;
  private static final long DAY_SECONDS = 86_400;

  Step<Limbo, LimboEvent> signIn(LimboDraft limbo, LimboCommand.SignIn command) {
    String account = command.account();
    if (account.isEmpty()
        || account.length() > LONGEST_ACCOUNT
        || !CleanText.isWellFormed(account)) {
      return Step.refused(
          "limbo.bad-account",
          "An account's id has 1 to " + LONGEST_ACCOUNT + " whole characters.");
    }
    if (!command.name().isPlausible(pack.text().longestName(), pack.text())) {
      return CleanText.notCleaned();
    }
    Optional<LimboSession> earlier = limbo.findSession(account);
    earlier.ifPresent(old -> limbo.cancel(old.expiresAtMillis(), LimboAlarm.Kind.SESSION, account));
    long expiry = limbo.inSeconds(pack.sessionDays() * DAY_SECONDS);
    limbo.put(
        account,
        new LimboSession(
            command.name().text(),
            expiry,
            earlier.map(LimboSession::seenAtMillis).orElse(OptionalLong.empty()),
            earlier.map(LimboSession::buckets).orElse(ImmutableMap.of()),
            earlier.flatMap(LimboSession::run)));
    limbo.set(expiry, LimboAlarm.Kind.SESSION, account);
    limbo.tell(account, new LimboNews.SignedIn(expiry));
    see(limbo, account);
    return limbo.accepted();
  }

  /**
   * Leaves a set alarm where it is: moving it once, when it rings, is cheaper than at each request.
   */
  void see(LimboDraft limbo, String account) {
    LimboSession session = limbo.session(account);
    if (session.seenAtMillis().isEmpty()) {
      limbo.set(limbo.inSeconds(pack.activeSeconds()), LimboAlarm.Kind.IDLE, account);
    } else if (session.seenAtMillis().getAsLong() == limbo.now) {
      return;
    }
    limbo.put(account, session.seenAt(limbo.now));
  }

  /** Drops the presence and the buckets of an account that has gone quiet, and says if it has. */
  boolean dropIfQuiet(LimboDraft limbo, String account) {
    OptionalLong seen =
        limbo.findSession(account).map(LimboSession::seenAtMillis).orElse(OptionalLong.empty());
    if (seen.isEmpty()) {
      return false;
    }
    long quietAt = seen.getAsLong() + 1000L * pack.activeSeconds();
    if (quietAt > limbo.now) {
      limbo.set(quietAt, LimboAlarm.Kind.IDLE, account);
      return false;
    }
    limbo.put(account, limbo.session(account).idle());
    return true;
  }

  Step<Limbo, LimboEvent> spend(LimboDraft limbo, String account, RateLimit limit) {
    LimboSession session = limbo.session(account);
    long wait = waitMillis(session, limit, limbo.now);
    if (wait > 0) {
      return Step.refused(
          "limbo.rate-limited",
          "Too fast. Try again in " + LongMath.divide(wait, 1000, RoundingMode.CEILING) + " s.");
    }
    limbo.put(
        account,
        session.withBucket(limit, session.bucket(limit).take(perMinute(limit), limbo.now)));
    return limbo.accepted();
  }

  long waitMillis(LimboSession session, RateLimit limit, long nowMillis) {
    return session.bucket(limit).waitMillis(perMinute(limit), nowMillis);
  }

  /** The buckets that a command draws on. A death is never held back by the epitaph's. */
  static List<RateLimit> limitsOf(LimboCommand.ByPlayer command) {
    if (command instanceof LimboCommand.Thank) {
      return List.of(RateLimit.REQUESTS, RateLimit.THANKS);
    } else if (command instanceof LimboCommand.Rewrite) {
      return List.of(RateLimit.REQUESTS, RateLimit.EPITAPHS);
    } else if (command instanceof LimboCommand.JoinQueue) {
      return List.of(RateLimit.REQUESTS, RateLimit.QUEUE);
    }
    return List.of(RateLimit.REQUESTS);
  }

  private int perMinute(RateLimit limit) {
    return requireNonNull(pack.perMinute().get(limit));
  }
}
