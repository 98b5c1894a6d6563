/** The story's pack, its registration, and its save files. */
@NullMarked
@ValueStyle
package dev.azar.data.story;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
