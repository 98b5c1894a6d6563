package dev.azar.voyage;

import com.google.common.collect.ImmutableList;
import dev.azar.dialogue.DialogueEvent;
import dev.azar.fishing.Catch;
import dev.azar.fishing.Gear;

/** What happened on a voyage. */
public sealed interface VoyageEvent {
  /** Something was said, or a quest moved on. */
  record Story(DialogueEvent event) implements VoyageEvent {}

  /** One or more casts, with the coins spent on bait for them. */
  record Fished(ImmutableList<Catch> catches, long baitCoins) implements VoyageEvent {}

  /** The player arrived at an island. */
  record Sailed(String island) implements VoyageEvent {}

  /** The player's gear changed, at this cost. */
  record Equipped(Gear gear, long coins) implements VoyageEvent {}

  /** The player remarked on something. */
  record Barked(String line) implements VoyageEvent {}
}
