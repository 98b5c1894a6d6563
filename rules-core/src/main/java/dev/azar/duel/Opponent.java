package dev.azar.duel;

import com.google.common.collect.ImmutableList;

/** Who takes seat 1. */
public sealed interface Opponent {
  /** A rival of the pack, by number. Its deck is drawn afresh, and it has its row's privileges. */
  record Computer(int rival) implements Opponent {}

  /** Another person, with a deck of card numbers and no privileges. */
  record Person(ImmutableList<Integer> deck) implements Opponent {}
}
