package dev.azar.story;

import dev.azar.kernel.RulesId;

/**
 * What a duel must be played under for the referee to replay it.
 *
 * @param pack the pack's hash
 * @param rivals the version of the program that plays the rivals
 */
public record Versions(RulesId rules, String pack, int rivals) {
  @Override
  public String toString() {
    return rules.name()
        + " rules "
        + rules.version()
        + ", pack "
        + pack
        + " and rival program "
        + rivals;
  }
}
