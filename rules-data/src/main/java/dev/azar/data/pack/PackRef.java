package dev.azar.data.pack;

import com.google.common.collect.ImmutableList;

/**
 * Which pack a match or a run used.
 *
 * @param hash of the content with the overrides applied; formatting, name and version do not count
 * @param overrides each {@code PATH=VALUE}, in order
 */
public record PackRef(String name, String version, String hash, ImmutableList<String> overrides) {}
