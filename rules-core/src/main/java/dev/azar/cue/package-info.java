/**
 * The headless half of a client: pure functions that say what to show, and draw nothing.
 *
 * <p>The parts stand alone: {@code Activities} with {@code Menus}, {@code BarkDirector} for the
 * hero's remarks, {@code Subtitles}, and {@code Burst} for particles. Their states are {@code
 * Activity} and {@code Barks}.
 */
@NullMarked
@ValueStyle
package dev.azar.cue;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
