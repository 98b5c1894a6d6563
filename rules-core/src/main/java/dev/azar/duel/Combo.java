package dev.azar.duel;

import com.google.common.collect.ImmutableList;

/**
 * A chain and what it leaves.
 *
 * @param cards their numbers, in the order played
 * @param result the number of the survivor
 * @param attack its effective ATK, with equips and terrain; 0 if it is no monster
 * @param defense its effective DEF
 */
public record Combo(ImmutableList<Integer> cards, int result, int attack, int defense) {}
