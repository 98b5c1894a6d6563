package dev.azar.coliseum;

import com.google.common.collect.ImmutableList;

/**
 * A row of the type chart: the types that this one's moves hit hard, and those that they hit
 * softly.
 */
public record CreatureType(String name, ImmutableList<String> strong, ImmutableList<String> weak) {}
