/** Chess Purgatory's packs and registrations, and the mates that real games give it. */
@NullMarked
@ValueStyle
package dev.azar.data.purgatory;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
