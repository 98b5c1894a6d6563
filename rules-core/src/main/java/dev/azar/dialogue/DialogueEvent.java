package dev.azar.dialogue;

import dev.azar.quest.QuestEvent;
import java.util.Optional;

/** What happened in a conversation, in order. */
public sealed interface DialogueEvent {
  /** The player picked a choice. */
  record Chose(String choice, String text) implements DialogueEvent {}

  /** A line, with its speaker's name unless it is narration. */
  record Said(Optional<String> speaker, String text) implements DialogueEvent {}

  /** Something happened to the player's quests or belongings. */
  record Progressed(QuestEvent event) implements DialogueEvent {}

  /** The conversation is over. */
  record Parted(String person) implements DialogueEvent {}
}
