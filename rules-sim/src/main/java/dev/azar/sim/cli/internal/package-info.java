/**
 * What the commands share. {@code OwnOptions} adds a game's options to a command, {@code
 * PluginJars} loads {@code --plugin}, {@code Usage} writes a command line out again, and {@code
 * Interruption} handles Ctrl-C.
 */
@NullMarked
package dev.azar.sim.cli.internal;

import org.jspecify.annotations.NullMarked;
