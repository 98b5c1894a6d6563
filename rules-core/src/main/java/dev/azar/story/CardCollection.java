package dev.azar.story;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.math.IntMath;
import dev.azar.duel.Card;
import java.util.ArrayList;
import java.util.List;
import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

/**
 * All the cards and starchips that a player owns.
 *
 * @param deck card numbers, in rising order
 * @param trunk the copies of each card that are not in the deck
 * @param bought the cards whose passwords have been used
 */
public record CardCollection(
    ImmutableList<Integer> deck,
    PSortedMap<Integer, Integer> trunk,
    int starchips,
    PSortedSet<Integer> bought) {
  /** Checks the counts, and sorts the deck. */
  public CardCollection {
    deck = ImmutableList.sortedCopyOf(deck);
    checkArgument(starchips >= 0, "starchips cannot be negative, but are %s", starchips);
    checkArgument(
        trunk.values().stream().allMatch(copies -> copies > 0),
        "the trunk must hold 1 or more of each card that it lists");
  }

  /** A deck, with an empty trunk and no starchips. */
  public static CardCollection of(List<Integer> deck) {
    return new CardCollection(ImmutableList.copyOf(deck), TreePMap.empty(), 0, TreePSet.empty());
  }

  /** This collection with a reward's starchips, and its card in the trunk. */
  public CardCollection plus(Reward reward) {
    return new CardCollection(
        deck,
        trunkWith(reward.card(), 1),
        IntMath.saturatedAdd(starchips, reward.starchips()),
        bought);
  }

  CardCollection buying(Card card) {
    return new CardCollection(
        deck, trunkWith(card.id(), 1), starchips - card.cost(), bought.plus(card.id()));
  }

  CardCollection movingToDeck(int card) {
    ImmutableList<Integer> more = ImmutableList.<Integer>builder().addAll(deck).add(card).build();
    return new CardCollection(more, trunkWith(card, -1), starchips, bought);
  }

  CardCollection movingToTrunk(int card) {
    List<Integer> fewer = new ArrayList<>(deck);
    fewer.remove(deck.indexOf(card));
    return new CardCollection(ImmutableList.copyOf(fewer), trunkWith(card, 1), starchips, bought);
  }

  private PSortedMap<Integer, Integer> trunkWith(int card, int change) {
    int copies = IntMath.saturatedAdd(trunk.getOrDefault(card, 0), change);
    return copies == 0 ? trunk.minus(card) : trunk.plus(card, copies);
  }
}
