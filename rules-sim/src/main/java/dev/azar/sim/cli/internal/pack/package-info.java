/** The commands that check, generate and import packs. Start at {@code PackCommand}. */
@NullMarked
package dev.azar.sim.cli.internal.pack;

import org.jspecify.annotations.NullMarked;
