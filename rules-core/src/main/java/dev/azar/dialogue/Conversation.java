package dev.azar.dialogue;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Faults;
import dev.azar.script.Scene;

/**
 * What a person has to say. It opens at its first scene.
 *
 * @param id the person's id
 */
public record Conversation(String id, ImmutableList<Scene> scenes) {
  /** Checks that there is a scene to open at. */
  public Conversation {
    new Faults()
        .check(!scenes.isEmpty(), "scenes", "%s has nothing to say. Add a scene.", id)
        .throwIfAny();
  }
}
