package dev.azar.story;

/**
 * The latest game over. It outlives a return to the title.
 *
 * @param losses how many game overs in a row this rival has caused
 * @param duel how many duels had been begun, that one included
 */
public record Setback(int rival, int losses, int duel) {}
