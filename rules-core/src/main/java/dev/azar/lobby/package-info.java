/** Waiting rooms whose empty seats are taken by regulars: bots with a name and a personality. */
@NullMarked
@ValueStyle
package dev.azar.lobby;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
