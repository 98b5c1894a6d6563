package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import java.util.Optional;

/**
 * What an onlooker may know of a duel: no hand, no deck and no face-down card.
 *
 * @param sides those of seat 0 and seat 1
 */
public record DuelSpectatorView(
    Terms terms,
    int turn,
    Phase phase,
    int terrain,
    ImmutableList<PublicSide> sides,
    Optional<Finish> finish) {
  /** One side's field, and how many cards its hand and its deck hold. */
  public record PublicSide(Field field, int hand, int deck) {}
}
