/**
 * Deck building without duels, which the deck lab and the story bot share. {@code DeckBuilder}
 * picks cards by the values of {@code DeckModel}. None of it is API.
 */
@NullMarked
package dev.azar.duel.internal;

import org.jspecify.annotations.NullMarked;
