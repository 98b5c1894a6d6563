package dev.azar.dialogue;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Default;
import dev.azar.script.Choice;
import dev.azar.script.Condition;
import dev.azar.script.Scene;
import java.util.Optional;

/**
 * A change to a conversation, for as long as a condition holds. Layers are laid from the lowest
 * priority to the highest, by id among equals, so the highest has the last word.
 *
 * @param start the scene to open at instead
 * @param scenes each replaces the scene with its id, or is added
 * @param choices by scene: each replaces the choice with its id, or goes before the others
 */
public record Layer(
    String id,
    String conversation,
    Condition when,
    @Default("0") int priority,
    Optional<String> start,
    ImmutableList<Scene> scenes,
    ImmutableMap<String, ImmutableList<Choice>> choices) {}
