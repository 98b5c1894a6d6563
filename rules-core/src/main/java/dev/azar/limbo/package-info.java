/**
 * Limbo: the social layer of a single-player roguelike, made of what other players left when they
 * died.
 */
@NullMarked
@ValueStyle
package dev.azar.limbo;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
