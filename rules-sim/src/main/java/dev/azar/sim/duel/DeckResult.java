package dev.azar.sim.duel;

import com.google.common.collect.ImmutableList;
import dev.azar.duel.Card;
import dev.azar.duel.DropTable;
import dev.azar.duel.Rival;
import dev.azar.sim.Estimate;
import dev.azar.sim.Result;
import java.util.Optional;

/**
 * What a {@link DeckStudy} found. Every figure is from seeds that the search never saw. After an
 * interruption the deck is the best so far, and what was not yet measured is empty.
 *
 * @param deck card numbers, in rising order
 * @param duels all that were played
 * @param confirmed the deck's results, grouped by rival; the first metric is the goal
 * @param strongest after a search, how often the trunk's strongest monsters meet the goal
 * @param cards the deck's cards, the most valuable first
 * @param fusions those that it makes most often
 * @param wish the drop that would help most, if that was asked and the rivals have a new card
 */
public record DeckResult(
    ImmutableList<Integer> deck,
    long duels,
    Result confirmed,
    Optional<Estimate> strongest,
    ImmutableList<Worth> cards,
    ImmutableList<Fusion> fusions,
    Optional<Wish> wish) {
  /**
   * What one copy of a card is worth.
   *
   * @param spare the best spare, or the pack's least useful monster if there is no spare
   * @param worth the share of duels that meet the goal with the card, less that with the spare
   */
  public record Worth(Card card, int copies, Card spare, Estimate worth) {}

  /**
   * A card that the deck's fusions make.
   *
   * @param example two cards that make it
   * @param share of the duels, those in which it is made
   * @param goal how often those duels meet the goal
   */
  public record Fusion(Card card, ImmutableList<Card> example, double share, Estimate goal) {}

  /**
   * A card to win.
   *
   * @param gain what it adds to the share of duels that meet the goal
   * @param chance that of the card in a win on that table of that rival
   */
  public record Wish(
      Card card, Card replaces, Estimate gain, Rival rival, DropTable table, double chance) {}
}
