/** {@code SubtitlesCommand} shows the subtitles of a recording. */
@NullMarked
@ValueStyle
package dev.azar.sim.cue;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
