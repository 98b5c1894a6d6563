/**
 * Runs trials, and saves how far a run has come.
 *
 * <p>Start at {@code Engine}, which runs a range of a {@code Workload}'s trials. {@code
 * ThreadRunner} does so in this JVM, and {@code SparkEngine} sends a {@code SparkTask} to
 * executors. {@code Checkpoint} keeps the totals in a file.
 */
@NullMarked
package dev.azar.sim.internal.run;

import org.jspecify.annotations.NullMarked;
