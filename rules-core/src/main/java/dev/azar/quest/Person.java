package dev.azar.quest;

/** Someone who gives quests or can be talked to, and the island where they live. */
public record Person(String id, String name, String island) {}
