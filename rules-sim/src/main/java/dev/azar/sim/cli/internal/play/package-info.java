/** The commands that play, replay and check a game. */
@NullMarked
package dev.azar.sim.cli.internal.play;

import org.jspecify.annotations.NullMarked;
