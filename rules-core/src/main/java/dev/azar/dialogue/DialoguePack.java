package dev.azar.dialogue;

import com.google.common.collect.ImmutableList;

/** The conversations and their layers. {@link DialogueRules} checks it. */
public record DialoguePack(
    ImmutableList<Conversation> conversations, ImmutableList<Layer> layers) {}
