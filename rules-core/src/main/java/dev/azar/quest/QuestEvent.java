package dev.azar.quest;

/** What happened to a player's quests. Quests are named by id. */
public sealed interface QuestEvent {
  /** A quest became active. */
  record Taken(String quest) implements QuestEvent {}

  /** A quest was given up, and its progress with it. */
  record Dropped(String quest) implements QuestEvent {}

  /** Items were handed over. */
  record Delivered(String quest, Gift items, String person) implements QuestEvent {}

  /** The last objective of a quest was met. */
  record Ready(String quest) implements QuestEvent {}

  /** A quest was finished. Its rewards follow. */
  record Finished(String quest) implements QuestEvent {}

  /** A gift or a reward. An item is already in the bag; coins and bait are the host's to add. */
  record Received(Gift gift) implements QuestEvent {}
}
