/** Monster duels: the cards, the rules, the rivals and the bots. */
@NullMarked
@ValueStyle
package dev.azar.duel;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
