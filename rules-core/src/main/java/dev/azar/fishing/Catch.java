package dev.azar.fishing;

/** What a cast brought up: its one event. */
public sealed interface Catch {
  /** It pays nothing. */
  record Junk() implements Catch {}

  /** An item for quests, by its id. It pays nothing. */
  record Treasure(String item) implements Catch {}

  /**
   * A fish.
   *
   * @param species its id
   * @param coins what it pays, mutation included
   * @param pity whether a full meter made it better than the natural roll
   */
  record Fish(String species, Rarity rarity, int grams, Mutation mutation, long coins, boolean pity)
      implements Catch {}
}
