package dev.azar.story;

import com.google.common.collect.ImmutableList;

/** The campaign as it is written: its scenes, and the id of the first. */
public record Storyline(String start, ImmutableList<StoryScene> scenes) {}
