package dev.azar.story;

import com.google.common.collect.ImmutableList;

/**
 * What a client sends when its duel is over. {@link TicketDuel} builds it.
 *
 * @param actions the ids of the player's own actions, in order
 * @param fingerprints the duel's fingerprint after each action and the rival's answer to it
 * @param rank the grade claimed, from 0 for D to 4 for S; 0 for a loss
 */
public record Submission(
    Ticket ticket,
    ImmutableList<String> actions,
    ImmutableList<String> fingerprints,
    boolean won,
    int rank) {}
