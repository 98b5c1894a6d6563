/**
 * The duel's scenarios and commands.
 *
 * <p>{@code DuelScenario} and {@code FarmScenario} play their duels through {@code DuelPlayer}.
 * {@code CardsCommand} prints the tables of {@code CardReport}, and {@code DealCommand} shows a
 * deal. {@code DeckStudy} is the library call behind {@code azar deck}.
 */
@NullMarked
@ValueStyle
package dev.azar.sim.duel;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
