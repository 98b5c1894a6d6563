package dev.azar.loot;

import java.util.Optional;

/**
 * What one pull gave.
 *
 * @param item empty if the tier has no items
 */
public record Drop(String tier, boolean featured, Optional<String> item) {}
