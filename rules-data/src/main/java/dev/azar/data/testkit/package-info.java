/**
 * The laws as jqwik properties, and arbitraries for a game's or a world's own. Add jqwik to use it.
 */
@NullMarked
@ValueStyle
package dev.azar.data.testkit;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
