/** The Monte Carlo simulator: scenarios, the runner, exact tallies and their intervals. */
@NullMarked
@ValueStyle
package dev.azar.sim;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
