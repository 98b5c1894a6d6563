/**
 * Scenes, choices, conditions and effects: one interpreter and one dead-end check, for any host.
 *
 * <p>Start at {@code Scene}, then {@code Interpreter}, which moves a {@code Position} through a
 * {@code Script} for a {@code Host}. {@code ScriptCheck} finds dead ends, and {@code Mermaid} draws
 * a script.
 */
@NullMarked
@ValueStyle
package dev.azar.script;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
