/**
 * Quests as data: a graph of prerequisites, progress derived from counters, and the journal.
 *
 * <p>Start at {@code Quest} and {@code Objective}. The state is a {@code QuestLog}, which {@code
 * Quests} reads and {@code QuestRules} changes. {@code Journal} sorts it for a player, and {@code
 * QuestChart} draws the graph.
 */
@NullMarked
@ValueStyle
package dev.azar.quest;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
