package dev.azar.duel;

import java.util.Optional;

/**
 * A row of {@code fusions.csv}: two cards of any kind, in either order. It beats every {@link
 * FusionRule}, and with no result it keeps the pair from fusing.
 */
public record Fusion(String first, String second, Optional<String> result) {}
