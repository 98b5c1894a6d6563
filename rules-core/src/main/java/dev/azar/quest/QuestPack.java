package dev.azar.quest;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;

/**
 * The quests, and the people and things that they speak of. {@link Quests#of} checks it.
 *
 * @param slots how many quests of each kind may be active; no limit for a kind that is left out
 * @param items the ids of things to carry or keep, beside the islands' treasures
 * @param crossings for an island that starts closed, the quests that open it
 */
public record QuestPack(
    ImmutableList<Person> people,
    ImmutableList<Quest> quests,
    ImmutableMap<Slot, Integer> slots,
    ImmutableList<String> items,
    ImmutableMap<String, ImmutableList<String>> crossings) {}
