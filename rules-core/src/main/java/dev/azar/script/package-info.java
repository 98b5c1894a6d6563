/**
 * Scenes, choices, conditions and effects: one interpreter and one dead-end check, for any host.
 */
@NullMarked
@ValueStyle
package dev.azar.script;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
