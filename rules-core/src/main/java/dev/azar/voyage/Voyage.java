package dev.azar.voyage;

import dev.azar.cue.Barks;
import dev.azar.dialogue.Standing;
import dev.azar.fishing.Angler;
import dev.azar.fishing.Gear;
import dev.azar.quest.QuestLog;

/** One player's game: where they are, what they fish with, and all that they have done. */
public record Voyage(String island, Gear gear, Angler angler, Standing standing, Barks barks) {
  /** Their quests. */
  public QuestLog log() {
    return standing.log();
  }

  Voyage at(String other) {
    return new Voyage(other, gear, angler, standing, barks);
  }

  Voyage with(Gear other) {
    return new Voyage(island, other, angler, standing, barks);
  }

  Voyage with(Angler other) {
    return new Voyage(island, gear, other, standing, barks);
  }

  Voyage with(Standing other) {
    return new Voyage(island, gear, angler, other, barks);
  }

  Voyage with(Barks other) {
    return new Voyage(island, gear, angler, standing, other);
  }
}
