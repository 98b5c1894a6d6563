/**
 * Waiting rooms whose empty seats are taken by regulars: bots with a name and a personality.
 *
 * <p>Start with {@link dev.azar.lobby.LobbyRules}, which takes a {@code LobbyCommand} and returns
 * the next state with its {@code LobbyEvent}s.
 *
 * <ul>
 *   <li>State: {@code Lobby} holds each {@code Player} and {@code Room}, and {@code RoomView} is
 *       what anyone may see. {@code LobbyDraft} is the mutable copy that one step works on.
 *   <li>Rules: {@code CommandHandler} answers commands, and {@code RoomTimers} fires what is due.
 *       Both use {@code Seating}, {@code TableStarter}, {@code Matches}, {@code HumanClocks} and
 *       {@code Awards}. The host supplies the {@code Games} that rooms play.
 *   <li>Bots: {@code Regulars} decides when a {@code Persona} sits down, what it says and which of
 *       the game's bots plays for it.
 *   <li>Text: {@code TextLimits} checks names and chat, and {@code LobbyText} puts events into
 *       words.
 *   <li>Pack and tools: {@code LobbyPack} has every number and line, and {@code LobbyWorld} serves
 *       the laws and replays.
 * </ul>
 */
@NullMarked
@ValueStyle
package dev.azar.lobby;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
