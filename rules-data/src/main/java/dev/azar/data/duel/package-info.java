/** The duel's packs and registration, deck lists, and the importer of the classic data. */
@NullMarked
@ValueStyle
package dev.azar.data.duel;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
