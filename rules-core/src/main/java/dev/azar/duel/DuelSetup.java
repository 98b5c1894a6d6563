package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.OptionalLong;

/**
 * How a duel starts.
 *
 * <pre>{@code
 * DuelSetup setup = DuelSetup.against(22, deck).on(catalog.terrain("sea"), true);
 * }</pre>
 *
 * @param deck the player's card numbers
 * @param terrain the terrain's number, or 0 for none
 * @param terrainLocked whether that terrain returns as each turn of seat 1 starts
 * @param consoleSeed if given, the cards are dealt as the console deals them from this 32-bit state
 */
public record DuelSetup(
    ImmutableList<Integer> deck,
    Opponent opponent,
    int terrain,
    boolean terrainLocked,
    OptionalLong consoleSeed) {
  /** A duel against a rival, on no terrain. */
  public static DuelSetup against(int rival, List<Integer> deck) {
    return new DuelSetup(
        ImmutableList.copyOf(deck),
        new Opponent.Computer(rival),
        Terrain.NONE,
        false,
        OptionalLong.empty());
  }

  /** A duel between two people, on no terrain. */
  public static DuelSetup between(List<Integer> first, List<Integer> second) {
    return new DuelSetup(
        ImmutableList.copyOf(first),
        new Opponent.Person(ImmutableList.copyOf(second)),
        Terrain.NONE,
        false,
        OptionalLong.empty());
  }

  /** The same duel on a terrain, locked or not. */
  public DuelSetup on(int newTerrain, boolean locked) {
    return new DuelSetup(deck, opponent, newTerrain, locked, consoleSeed);
  }

  /** The same duel, dealt as the console deals from this state. */
  public DuelSetup dealtByConsole(long state) {
    return new DuelSetup(deck, opponent, terrain, terrainLocked, OptionalLong.of(state));
  }
}
