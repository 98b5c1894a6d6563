package dev.azar.kernel;

import java.util.Optional;

/**
 * The result of playing a replay again.
 *
 * @param match the match after the last step that agreed
 * @param divergence the first step that did not, if there is one
 */
public record Replayed(Match match, Optional<Divergence> divergence) {}
