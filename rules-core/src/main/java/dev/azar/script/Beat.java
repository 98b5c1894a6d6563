package dev.azar.script;

/** One thing that happened as a script ran. A host turns these into its own events. */
public sealed interface Beat {
  /** The player picked a choice of a scene. */
  record Picked(String scene, Choice choice) implements Beat {}

  /** A scene began; its lines are to be told. */
  record Entered(Scene scene) implements Beat {}

  /** An effect happened, whether on a flag or on the host's world. */
  record Applied(Effect effect) implements Beat {}
}
