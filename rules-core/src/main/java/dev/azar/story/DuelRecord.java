package dev.azar.story;

import java.util.UUID;

/**
 * One refereed duel, as a row for the host's database and the {@link Ranking}.
 *
 * @param starchips what the duel paid, which no later purchase changes
 * @param atMillis when it was settled, in milliseconds since 1970 in UTC
 */
public record DuelRecord(UUID account, int rival, boolean won, int starchips, long atMillis) {}
