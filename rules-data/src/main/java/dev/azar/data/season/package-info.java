/** The seasons' pack, their stored results, and the cache that boards are read through. */
@NullMarked
@ValueStyle
package dev.azar.data.season;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
