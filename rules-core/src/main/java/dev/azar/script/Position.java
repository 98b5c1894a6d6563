package dev.azar.script;

/**
 * Where a player stands in a script. A host stores the three parts in its own state.
 *
 * @param scene the scene that waits for a choice, or {@link Script#END}
 */
public record Position<W>(String scene, Memory memory, W world) {
  /** Whether the script is over. */
  public boolean hasEnded() {
    return scene.equals(Script.END);
  }
}
