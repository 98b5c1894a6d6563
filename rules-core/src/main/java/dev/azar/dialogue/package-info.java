/**
 * Conversations with layers, walked alike by client and server, on the script interpreter.
 *
 * <p>Start at {@code DialogueRules}, whose state is a {@code Standing}. {@code Layering} applies
 * each {@code Layer} to a {@code Conversation}, and {@code QuestHost} connects it to quests.
 */
@NullMarked
@ValueStyle
package dev.azar.dialogue;

import dev.azar.kernel.ValueStyle;
import org.jspecify.annotations.NullMarked;
