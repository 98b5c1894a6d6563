package dev.azar.limbo;

/** A death as everyone sees it on the leaderboard. */
public record LeaderboardEntry(
    String name, int circle, int nodes, int wins, long seconds, String epitaph) {}
