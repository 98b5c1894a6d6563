/** The scenarios {@code career} and {@code season}, which are run by name. None of it is API. */
@NullMarked
package dev.azar.sim.voyage.internal;

import org.jspecify.annotations.NullMarked;
