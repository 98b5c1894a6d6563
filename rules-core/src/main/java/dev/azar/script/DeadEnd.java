package dev.azar.script;

import com.google.common.collect.ImmutableList;

/**
 * A place from which a script can no longer end, with a shortest way there.
 *
 * @param scene where the player is trapped
 * @param given what had to hold as the script began, such as {@code coins:gold = 4}
 * @param path the scenes entered and, in square brackets, the choices picked
 */
public record DeadEnd(String scene, ImmutableList<String> given, ImmutableList<String> path) {
  /** The sentence for a fault. */
  @Override
  public String toString() {
    return ("there is no way to the end from \"" + scene + "\". The path there")
        + (given.isEmpty() ? "" : ", given " + String.join(" and ", given))
        + (": " + String.join(" > ", path) + ". Add a way out.");
  }
}
