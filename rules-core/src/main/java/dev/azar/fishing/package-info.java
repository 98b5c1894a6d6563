/** Fishing luck: casts as pure steps, pity, the dial, and the exact analysis of all three. */
@NullMarked
@ValueStyle
package dev.azar.fishing;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
