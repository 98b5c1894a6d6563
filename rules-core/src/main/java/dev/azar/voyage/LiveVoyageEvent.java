package dev.azar.voyage;

import dev.azar.cue.Barks;
import dev.azar.dialogue.DialogueEvent;
import dev.azar.fishing.Catch;
import dev.azar.fishing.DialEvent;
import dev.azar.fishing.Difficulty;
import java.util.Optional;

/**
 * What happened in a {@link LiveVoyage}. None holds a secret, so all may go to the client. Every
 * change to the player's coins is an {@link Earned} or a {@link Spent}.
 */
public sealed interface LiveVoyageEvent {
  /** Where coins come from. */
  enum Source {
    /** A landed fish. */
    FISH,
    /** A quest's reward, or a gift in a conversation. */
    QUEST,
    /** A place on a season's board. */
    PRIZE,
    /** A present in the mail. */
    GIFT
  }

  /** Where coins go. */
  enum Sink {
    BAIT,
    UPKEEP,
    FARE,
    ROD,
    BOAT,
    UPGRADE
  }

  /** The player gained coins, more than 0. */
  record Earned(Source source, long coins) implements LiveVoyageEvent {}

  /** The player paid coins, more than 0. */
  record Spent(Sink sink, long coins) implements LiveVoyageEvent {}

  /** A cast went out, and something bites at this time. */
  record LineCast(long biteMillis) implements LiveVoyageEvent {}

  /** Junk or treasure came up, with no fight. */
  record ReeledIn(long atMillis, Catch caught) implements LiveVoyageEvent {}

  /** A fish bit, and the dial's first pass begins. */
  record Hooked(long atMillis, Difficulty difficulty) implements LiveVoyageEvent {}

  /** A pass of the dial scored, or the fight ended. */
  record Fought(DialEvent event) implements LiveVoyageEvent {}

  /** The fish was landed, and counts for quests and boards. */
  record Landed(long atMillis, Catch.Fish fish) implements LiveVoyageEvent {}

  /** One of the pack's bursts starts. Its time will do as its seed. */
  record Sparked(long atMillis, String burst) implements LiveVoyageEvent {}

  /** The player set sail. */
  record Departed(String island, long arrivalMillis) implements LiveVoyageEvent {}

  /** The player tied up at an island. */
  record Arrived(long atMillis, String island) implements LiveVoyageEvent {}

  /**
   * Something was said, or a quest moved on.
   *
   * @param voice the id of the line's word timings, if it has any
   */
  record Narrated(DialogueEvent event, Optional<String> voice) implements LiveVoyageEvent {}

  /** The player remarked on something. */
  record Remarked(Barks.Bark bark) implements LiveVoyageEvent {}

  /** The player changed to a bait. */
  record Baited(int bait) implements LiveVoyageEvent {}

  /** The player bought a rod, the boat, or a level of an upgrade. */
  record Bought(String item, int level) implements LiveVoyageEvent {}

  /** Mail was opened. */
  record MailOpened(VoyageMail mail) implements LiveVoyageEvent {}
}
