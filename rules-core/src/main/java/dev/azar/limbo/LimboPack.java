package dev.azar.limbo;

import com.google.common.collect.ImmutableMap;
import dev.azar.coliseum.ColiseumPack;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Inline;
import dev.azar.kernel.Names;
import org.immutables.value.Value;

/** Every number and line of Limbo that a designer might change. */
@Value.Immutable
public interface LimboPack {
  /** The creatures and their fight. */
  @Inline
  ColiseumPack coliseum();

  /** How many circles there are, numbered from 1. */
  int circles();

  /** The most creatures in a party. */
  int partySize();

  /** How long a request keeps a player active. */
  int activeSeconds();

  /** How long a death counts in the summary. */
  int recentDeathSeconds();

  /** How long a session lasts. */
  int sessionDays();

  /** The weights of the kinds of node. */
  NodeWeights nodes();

  /** How many circles away an Echo can be heard. */
  int echoReach();

  /** The highest roll of an Echo in a draw; the lowest is 0. */
  int echoRoll();

  /** How many circles away a lost soul can be found. */
  int soulReach();

  /** What laying a soul to rest pays. */
  int restReward();

  /** How many entries of the leaderboard are given unless a number is asked for. */
  int leaderboardDefault();

  /** The most entries of the leaderboard that are given. */
  int leaderboardMost();

  /** The Coliseum's queue, clocks and pay. */
  QueueSettings queue();

  /** The size of each bucket, which is also how many tokens it regains in a minute. */
  ImmutableMap<RateLimit, Integer> perMinute();

  /** What may be written. */
  TextRules text();

  /** What Limbo says when nobody real does. */
  LimboLines lines();

  /** Checks the pack as it is built. */
  @Value.Check
  default void check() {
    Faults faults =
        new Faults()
            .range("circles", circles(), 1, 1000)
            .range("partySize", partySize(), 1, 100)
            // Buckets go with presence, so they must have had their minute to refill.
            .range("activeSeconds", activeSeconds(), 60, 86_400)
            .range("recentDeathSeconds", recentDeathSeconds(), 1, 604_800)
            .range("sessionDays", sessionDays(), 1, 3650)
            .range("echoReach", echoReach(), 0, 1000)
            .range("echoRoll", echoRoll(), 1, 1_000_000)
            .range("soulReach", soulReach(), 0, 1000)
            .range("restReward", restReward(), 0, 1_000_000_000)
            .range("leaderboardMost", leaderboardMost(), 1, 100_000)
            .range("leaderboardDefault", leaderboardDefault(), 1, leaderboardMost())
            .range("queue.spectreTeam", queue().spectreTeam(), 1, partySize());
    for (RateLimit limit : RateLimit.values()) {
      faults.range(
          "perMinute." + Names.of(limit), perMinute().getOrDefault(limit, 0), 1, 1_000_000);
    }
    faults.throwIfAny();
  }

  /** Builds a pack; {@code from(pack)} starts from another. */
  final class Builder extends ImmutableLimboPack.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
