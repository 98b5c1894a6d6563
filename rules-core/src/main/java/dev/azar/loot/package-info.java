/**
 * Luck for anyone's game: a drop table or a banner with pity, written as a pack.
 *
 * <p>Start with {@link dev.azar.loot.LootTable}, whose {@code pull} is the one rule.
 *
 * <ul>
 *   <li>State: a player's {@code Luck}. Each pull gives a {@code Drop}.
 *   <li>Pack: {@code LootPack}, of {@code Tier}s and {@code Item}s. {@code LootChecks} checks them
 *       together, and a {@code TierTable} is one tier, ready to roll.
 *   <li>Game: a {@code Chase} is pulls towards a {@code Goal}. {@code LootRules} and {@code
 *       LootGame} give it replays and the laws, and {@code LootPresenter} has all that a player
 *       reads.
 *   <li>Exact odds: {@code LootAnalysis}. {@code CounterChain} says when a tier drops, {@code
 *       GoalChain} how many of its drops a goal takes, and {@code PullDistribution} joins the two.
 * </ul>
 */
@NullMarked
@ValueStyle
package dev.azar.loot;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
