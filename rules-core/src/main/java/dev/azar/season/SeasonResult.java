package dev.azar.season;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;

/** A closed season: the top of each board, best first, and what it pays. */
public record SeasonResult(
    long season,
    ImmutableSortedMap<Board, ImmutableList<Score>> boards,
    ImmutableList<Prize> prizes) {
  /**
   * Coins that are owed.
   *
   * @param id the same on every server, so that a payment keyed by it is made once
   * @param place from 1
   */
  public record Prize(String id, String player, Board board, int place, int coins) {}
}
