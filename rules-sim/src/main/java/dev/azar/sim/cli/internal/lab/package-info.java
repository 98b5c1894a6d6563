/** The commands that run trials. */
@NullMarked
package dev.azar.sim.cli.internal.lab;

import org.jspecify.annotations.NullMarked;
