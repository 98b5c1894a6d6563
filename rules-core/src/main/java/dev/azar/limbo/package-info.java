/**
 * Limbo: the social layer of a single-player roguelike, made of what other players left when they
 * died.
 *
 * <p>Start with {@link dev.azar.limbo.LimboRules}, which takes a {@code LimboCommand} and returns
 * the next state with its {@code LimboEvent}s.
 *
 * <ul>
 *   <li>State: {@code Limbo} is the whole world. The living are in {@code LimboSession}, {@code
 *       LimboRun} and {@code Bout}, and what the dead have left is in {@code Remains}. {@code
 *       LimboDraft} is the mutable copy that one step works on.
 *   <li>Rules: one file for each topic, in {@code Sessions}, {@code Runs}, {@code Echoes}, {@code
 *       Souls}, {@code ColiseumGate} (the queue) and {@code ColiseumFights}. {@code LimboDecisions}
 *       has their choices as plain functions over rows, through {@code EchoDraw} and {@code
 *       RowPicker}.
 *   <li>From a database: {@code LimboFetch} and {@code RemainsFetch} ask a host's {@code LimboRows}
 *       for the part that one command needs, and {@code LimboChanges} says what to write back.
 *   <li>Text: {@code TextFilter} cleans what players write, and {@code LimboText} puts the news
 *       into words.
 *   <li>Pack: {@code LimboPack} has every number and line.
 *   <li>Tools: {@code LimboWorld} and {@code CommandSampler} serve the laws and replays. There are
 *       no bots here; the fight's default bot plays the spectres.
 * </ul>
 */
@NullMarked
@ValueStyle
package dev.azar.limbo;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
