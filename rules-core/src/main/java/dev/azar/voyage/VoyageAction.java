package dev.azar.voyage;

import dev.azar.kernel.Names;

/**
 * A verb and the id of what it acts on: {@code talk marta}, {@code sail frostfall}, {@code cast}.
 *
 * @param target empty for a verb that needs none
 */
public record VoyageAction(Verb verb, String target) {
  static final String ROD = "rod";
  static final String BOAT = "boat";

  /** What a player can do. */
  public enum Verb {
    /** Picks a choice in a conversation. */
    SAY,
    /** Walks away from a conversation. */
    BYE,
    /** Talks to a person of this island. */
    TALK,
    /** Finishes a quest whose giver is here. */
    FINISH,
    /** Takes a quest whose giver is here. */
    TAKE,
    /** Gives up a quest. */
    DROP,
    /** Casts once. */
    CAST,
    /** Casts until an objective is met, treasure comes up, or the spell is over. */
    FISH,
    /** Changes to the bait with this number. */
    BAIT,
    /** Buys the next {@code rod}, or the {@code boat}. */
    BUY,
    /** Goes to another island. */
    SAIL
  }

  /** The action of a verb that needs no target. */
  public static VoyageAction of(Verb verb) {
    return new VoyageAction(verb, "");
  }

  @Override
  public String toString() {
    return (Names.of(verb) + " " + target).strip();
  }
}
