package dev.azar.story;

import static com.google.common.base.Strings.lenientFormat;

import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.RulesId;
import java.util.Objects;

/**
 * What a duel must be played under for the referee to replay it.
 *
 * @param pack the pack's hash
 * @param rivals the version of the program that plays the rivals
 */
public record Versions(RulesId rules, String pack, int rivals) {
  /**
   * The hashes of version 2 of the embedded pack, as a duel's and as a story's, with those of
   * version 1. The two differ in words alone, and an override or an edit gives another hash.
   */
  private static final ImmutableMap<String, String> REWORDED =
      ImmutableMap.of(
          "99cb2fcb370f3c72", "58f5e33bb2fdf2cc", "4ca55a0a6acfaefd", "cef69dd1f47588dd");

  /** Whether a duel goes the same under both, so that a ticket for one is good for the other. */
  boolean playsLike(Versions other) {
    return rules.equals(other.rules)
        && rivals == other.rivals
        && Objects.equals(
            REWORDED.getOrDefault(pack, pack), REWORDED.getOrDefault(other.pack, other.pack));
  }

  @Override
  public String toString() {
    return lenientFormat(
        "%s rules %s, pack %s and rival program %s", rules.name(), rules.version(), pack, rivals);
  }
}
