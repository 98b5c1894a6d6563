/**
 * Holds what every game shares. Start with {@link dev.azar.kernel.Rules}, and then read {@link
 * dev.azar.kernel.Match}.
 *
 * <ul>
 *   <li>A game of seats and turns implements {@code Rules}, which speak in {@code Step}, {@code
 *       Turn}, {@code Seat} and {@code Outcome}. {@code Game} adds what general tools need, and a
 *       {@code Bot} plays it in a {@code Playout}.
 *   <li>A world that the clock drives implements {@code Machine}, and {@code World} does for it
 *       what {@code Game} does for rules.
 *   <li>Chance comes from {@code Rng}, through {@code Draws} and {@code WeightedTable}.
 *   <li>A host plays any game through {@code Match}, puts it aside as a {@code SavedMatch}, and
 *       keeps it as a {@code Replay}. A world's run is kept as a {@code WorldReplay}. A {@code
 *       Codec} turns values into text.
 *   <li>{@code Law} lists the laws, and {@code Laws} and {@code WorldLaws} check them. The work is
 *       in {@code MatchChecker}, {@code SecrecyCheck} and {@code WorldChecker}, which compare
 *       values by {@code Fingerprint}.
 *   <li>A pack's types use {@code Default}, {@code AsText}, {@code Inline} and {@code OutOf} to say
 *       how they are written, and {@code Faults} to say what is wrong with a value.
 * </ul>
 */
@NullMarked
@ValueStyle
package dev.azar.kernel;

import org.jspecify.annotations.NullMarked;
