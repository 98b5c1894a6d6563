package dev.azar.data;

import dev.azar.kernel.Violation;

/**
 * A broken law with the replay that leads to it. {@code azar replay} shows that replay, and {@code
 * azar check --replay} breaks the law again from it alone.
 */
public record Counterexample(Violation violation, ReplayFile replay) {}
