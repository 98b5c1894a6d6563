/**
 * What joins a game to the tools: the registry, options, stored JSON, and files read and written
 * safely.
 */
@NullMarked
@ValueStyle
package dev.azar.data;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
