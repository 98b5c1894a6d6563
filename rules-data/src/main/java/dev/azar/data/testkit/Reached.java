package dev.azar.data.testkit;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Played;
import dev.azar.kernel.Rng;

/**
 * A state, with the way that legal play came to it.
 *
 * @param <U> the setup
 * @param <S> the state
 */
public record Reached<U, S>(U setup, Rng seed, ImmutableList<Played> actions, S state) {}
