/**
 * What a run gives beside its summary. A {@link dev.azar.sim.output.TrialOutput} asks the lab for
 * rows, events or an {@link dev.azar.sim.output.Explanation}.
 */
@NullMarked
@ValueStyle
package dev.azar.sim.output;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
