package dev.azar.story;

import static com.google.common.base.Strings.lenientFormat;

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
    return lenientFormat(
        "%s rules %s, pack %s and rival program %s", rules.name(), rules.version(), pack, rivals);
  }
}
