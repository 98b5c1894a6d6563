package dev.azar.story;

import dev.azar.script.Memory;
import dev.azar.script.Position;
import org.pcollections.PSortedMap;

/**
 * All that a save holds.
 *
 * @param scene the scene that the player stands at
 * @param memory the script's flags
 * @param rivals by id; one that was never met has no entry
 */
public record Progress(
    Identity duelist,
    String scene,
    Memory memory,
    CardCollection cards,
    PSortedMap<Integer, Rivalry> rivals) {
  /** How the player stands with a rival. */
  public Rivalry against(int rival) {
    return rivals.getOrDefault(rival, Rivalry.NONE);
  }

  Position<Boolean> position() {
    return new Position<>(scene, memory, true);
  }

  Progress at(Position<Boolean> position) {
    return new Progress(duelist, position.scene(), position.memory(), cards, rivals);
  }

  Progress with(CardCollection changed) {
    return new Progress(duelist, scene, memory, changed, rivals);
  }

  Progress with(int rival, Rivalry changed) {
    return new Progress(duelist, scene, memory, cards, rivals.plus(rival, changed));
  }
}
