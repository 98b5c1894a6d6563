/**
 * The commands that play, replay and check a game.
 *
 * <p>{@code PlayCommand} seats people and bots at a {@code TerminalMatch}. {@code ReplayCommand}
 * and {@code VerifyCommand} use {@code MatchRerun} or {@code WorldRerun}. {@code CheckCommand}
 * tests the laws on a {@code LawSubject}.
 */
@NullMarked
package dev.azar.sim.cli.internal.play;

import org.jspecify.annotations.NullMarked;
