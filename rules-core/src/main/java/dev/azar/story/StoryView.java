package dev.azar.story;

import java.util.Optional;

/**
 * What the player of the story may know.
 *
 * @param duels how many have been begun, lost saves included
 */
public record StoryView(Progress progress, Screen screen, int duels, Optional<Setback> setback) {}
