package dev.azar.story;

import dev.azar.kernel.Faults;

/** How a story begins. */
public sealed interface StorySetup {
  /** From the first scene, with a starter deck and a duelist code that the seed draws. */
  record NewGame(String name) implements StorySetup {
    /** Checks the name. */
    public NewGame {
      Identity.checkName(name, new Faults()).throwIfAny();
    }
  }

  /** From a save. */
  record Resume(Progress progress) implements StorySetup {}
}
