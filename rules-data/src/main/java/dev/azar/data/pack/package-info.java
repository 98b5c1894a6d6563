/** The one loader of packs, and of every other file that people write by hand. */
@NullMarked
@ValueStyle
package dev.azar.data.pack;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
