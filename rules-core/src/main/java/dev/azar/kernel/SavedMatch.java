package dev.azar.kernel;

import com.google.common.collect.ImmutableList;
import org.pcollections.PVector;

/**
 * A match in progress as a plain value, from {@link Match#save}. It holds every secret. It follows
 * the shape of the game's state, so the long-term record of a match is its {@link Replay}.
 *
 * @param setup the setup in its stored form
 * @param state the state in its stored form
 * @param waitingSince for each seat, the lowest step number that is not stale
 */
public record SavedMatch(
    RulesId rules,
    String setup,
    Rng seed,
    String state,
    PVector<Replay.Entry> steps,
    ImmutableList<Integer> waitingSince) {}
