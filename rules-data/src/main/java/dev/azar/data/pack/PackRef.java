package dev.azar.data.pack;

import com.google.common.collect.ImmutableList;

/**
 * Identifies the pack that a match or a run used.
 *
 * @param hash covers the content after overrides, but not formatting, name or version
 * @param overrides each {@code PATH=VALUE}, in order
 */
public record PackRef(String name, String version, String hash, ImmutableList<String> overrides) {}
