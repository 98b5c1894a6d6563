/** The creature fight in the lab. {@code FightScenario} plays one fight in each trial. */
@NullMarked
@ValueStyle
package dev.azar.sim.coliseum;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
