/**
 * The {@code azar} command line. It knows no game by name.
 *
 * <p>Start at {@code Main}. {@code CommandParser} lists the commands, each of which is a {@code
 * Subcommand} that prints through a {@code Terminal}. Most are in {@code internal.lab}, {@code
 * internal.play} and {@code internal.pack}.
 */
@NullMarked
@ValueStyle
package dev.azar.sim.cli;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
