/**
 * The commands that run trials.
 *
 * <p>Start at {@code SimCommand}. A command reads {@code RunOptions} and {@code LabOptions}, and
 * hands its work to a {@code LabSession}, which shows progress and prints the findings.
 */
@NullMarked
package dev.azar.sim.cli.internal.lab;

import org.jspecify.annotations.NullMarked;
