/** What a sweep, a tuning or a gate is asked to do. */
@NullMarked
package dev.azar.sim.internal.study;

import org.jspecify.annotations.NullMarked;
