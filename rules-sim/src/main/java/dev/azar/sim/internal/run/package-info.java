/** Runs trials on threads or on Spark, and saves checkpoints. */
@NullMarked
package dev.azar.sim.internal.run;

import org.jspecify.annotations.NullMarked;
