/**
 * The lab, which runs many trials of a game and estimates what they measure.
 *
 * <ul>
 *   <li>To write a scenario, start at {@code Scenario}. It declares each {@code Metric} on a {@code
 *       Plan}, and returns a {@code Trial} that reports to a {@code Recorder}.
 *   <li>To run one, describe a {@code Job}, prepare it as an {@code Experiment}, and give that to a
 *       {@code Lab} with a {@code Budget}. The {@code Result} has an {@code Estimate} for each
 *       metric.
 *   <li>To follow a run, read {@code Lab} and then {@code TrialWorker}. The threads, Spark and
 *       checkpoints are in {@code internal.run}, and the arithmetic is in {@code internal.stats}.
 * </ul>
 */
@NullMarked
@ValueStyle
package dev.azar.sim;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
