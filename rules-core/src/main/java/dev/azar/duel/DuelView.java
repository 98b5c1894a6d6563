package dev.azar.duel;

import dev.azar.kernel.Seat;
import java.util.Optional;

/**
 * What one seat may know of a duel.
 *
 * @param hand the cards that it may play, by slot: its hand, and for a rival its window on the deck
 * @param held how many of those are its hand
 * @param deck the rest of its deck
 * @param picks the slots that it has picked for its play so far
 * @param other the other side, without the cards that this seat cannot see
 */
public record DuelView(
    Terms terms,
    Seat seat,
    int turn,
    Phase phase,
    int terrain,
    Cards hand,
    int held,
    Unordered deck,
    Picks picks,
    Field own,
    Field other,
    int otherHand,
    int otherDeck,
    Optional<Finish> finish) {
  /** How many cards it has yet to draw. */
  public int deckSize() {
    return hand.size() - held + deck.size();
  }
}
