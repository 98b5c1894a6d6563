/** {@code ChessScenario} plays games between bots, and {@code PerftCommand} counts move paths. */
@NullMarked
@ValueStyle
package dev.azar.sim.chess;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
