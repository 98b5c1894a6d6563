/** What the commands share: options, plugins, progress and Ctrl-C. */
@NullMarked
package dev.azar.sim.cli.internal;

import org.jspecify.annotations.NullMarked;
