/** The duel story: the campaign, Free Duel, saves, the referee of online duels, and the ranking. */
@NullMarked
@ValueStyle
package dev.azar.story;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
