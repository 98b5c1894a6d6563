/** What every game shares: the two shapes of rules, chance, matches, replays and the laws. */
@NullMarked
@ValueStyle
package dev.azar.kernel;

import org.jspecify.annotations.NullMarked;
