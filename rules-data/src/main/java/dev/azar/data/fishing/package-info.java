/** Fishing's packs and registrations. */
@NullMarked
@ValueStyle
package dev.azar.data.fishing;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
