/**
 * Connects games to the tools, and reads and writes their files.
 *
 * <p>Start at {@code LoadedGame}, which runs any {@code GamePlugin} that the {@code Registry}
 * finds. {@code Json} is the stored form of values, and {@code StoredFile} adds a version, as in
 * {@code ReplayFile}. Input comes as an {@code InputFile} or as {@code Options}, and its faults as
 * a {@code BadInputException}.
 */
@NullMarked
@ValueStyle
package dev.azar.data;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
