package dev.azar.voyage;

import com.google.common.collect.ImmutableList;
import dev.azar.fishing.BaitBox;
import dev.azar.fishing.Gear;
import dev.azar.quest.Journal;
import dev.azar.quest.QuestLog;
import dev.azar.script.Choice;
import java.util.Optional;

/**
 * All that the player knows: everything but the luck to come.
 *
 * @param talkingTo a person's id, during a conversation
 * @param choices what may be said in it
 * @param offers the quests that could be taken now, at whatever island, cheapest first
 * @param journal the active quests, cheapest first
 */
public record VoyageView(
    String island,
    Gear gear,
    long coins,
    long casts,
    BaitBox bait,
    QuestLog log,
    Optional<String> talkingTo,
    ImmutableList<Choice> choices,
    ImmutableList<Journal.Entry> offers,
    ImmutableList<Journal.Entry> journal) {}
