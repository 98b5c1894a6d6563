package dev.azar.story;

/**
 * What a win pays.
 *
 * @param rank the name of the rank that it earned, such as {@code S-POW}
 * @param card the number of the card that dropped
 */
public record Reward(String rank, int starchips, int card) {}
