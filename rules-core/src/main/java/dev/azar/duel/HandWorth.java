package dev.azar.duel;

import static dev.azar.duel.ExpertWeight.DRAW;
import static dev.azar.duel.ExpertWeight.DRAW_IN_NEED;
import static dev.azar.duel.ExpertWeight.DRAW_SHORT;
import static dev.azar.duel.ExpertWeight.FOLLOW_UP_RATE;
import static dev.azar.duel.ExpertWeight.HELD_ATTACK_RATE;
import static dev.azar.duel.ExpertWeight.HELD_DEFENSE_RATE;
import static dev.azar.duel.ExpertWeight.HELD_SPELL_RATE;
import static dev.azar.duel.ExpertWeight.PAIR_RATE;
import static dev.azar.duel.ExpertWeight.PROMISE_BAR_RATE;
import static dev.azar.duel.ExpertWeight.PROMISE_RATE;
import static dev.azar.duel.ExpertWeight.SHORT_DECK;

/**
 * What the cards that stay in the hand are worth next turn, against drawing fresh ones in their
 * place. A set of slots is a mask with a bit for each.
 */
final class HandWorth {
  private final ExpertView expert;
  private final Catalog catalog;
  private final Cards hand;
  private final int terrain;

  /** The ATK under which a fusion is not worth holding cards for. */
  private final int bar;

  private final int[] alone;

  /** By the two slots, the higher first. */
  private final int[] pairs;

  /** The slots that are in some pair worth holding. */
  private int paired;

  /** The slots that are worth more than a fresh card. */
  private int wanted;

  HandWorth(ExpertView expert, Cards hand, SpellWorth spells) {
    this.expert = expert;
    this.catalog = expert.catalog;
    this.hand = hand;
    this.terrain = expert.view.terrain();
    Unordered deck = expert.view.deck();
    int size = Math.max(1, deck.size());
    int mean =
        deck.sum(card -> catalog.facts.attack(card) + catalog.facts.terrainBonus(card, terrain))
            / size;
    this.bar = expert.rated(PROMISE_BAR_RATE, mean);
    this.alone = new int[hand.size()];
    this.pairs = new int[hand.size() * hand.size()];
    int fresh = fresh();
    for (int slot = 0; slot < alone.length; slot++) {
      int card = hand.get(slot);
      alone[slot] = -fresh;
      if (catalog.facts.isMonster(card)) {
        int attack = catalog.stats.attack(card, terrain);
        int least = Math.max(bar, attack);
        int promise = deck.sum(partner -> fusedAbove(card, partner, least)) / size;
        alone[slot] +=
            expert.rated(HELD_ATTACK_RATE, attack - mean)
                + expert.rated(HELD_DEFENSE_RATE, catalog.stats.defense(card, terrain) - mean)
                + expert.rated(PROMISE_RATE, promise);
      } else {
        // A trap does nothing until it is set.
        int share = catalog.facts.kind(card) == CardKind.TRAP ? 2 : 1;
        alone[slot] += expert.rated(HELD_SPELL_RATE, spells.kept(card)) / share;
      }
      wanted |= alone[slot] >= 0 ? 1 << slot : 0;
      addPairs(slot);
    }
  }

  /** The worth of keeping just these slots. */
  int of(int kept) {
    int worth = 0;
    for (int left = kept; left != 0; left &= left - 1) {
      worth += alone[Integer.numberOfTrailingZeros(left)];
    }
    int bestPair = 0;
    for (int high = kept & paired; high != 0; high &= high - 1) {
      int one = Integer.numberOfTrailingZeros(high);
      for (int low = kept & paired & ((1 << one) - 1); low != 0; low &= low - 1) {
        bestPair =
            Math.max(bestPair, pairs[one * alone.length + Integer.numberOfTrailingZeros(low)]);
      }
    }
    return worth + bestPair;
  }

  /** The best of these slots to keep, if those of the second mask could be thrown away. */
  int bestKept(int slots, int disposable) {
    int sure = slots & (wanted | ~disposable);
    int doubtful = slots & paired & ~sure;
    int best = sure;
    int most = doubtful == 0 ? 0 : of(sure);
    for (int some = doubtful; some != 0; some = (some - 1) & doubtful) {
      int worth = of(sure | some);
      if (worth > most) {
        most = worth;
        best = sure | some;
      }
    }
    return best;
  }

  /** The slot among these that would add most to this monster next turn, or none. */
  int bestFollowUp(int monster, int slots) {
    int chosen = BotView.NONE;
    int most = 0;
    for (int left = slots; left != 0; left &= left - 1) {
      int slot = Integer.numberOfTrailingZeros(left);
      int worth = followUp(monster, slot);
      if (worth > most) {
        most = worth;
        chosen = slot;
      }
    }
    return chosen;
  }

  /** The worth of holding this slot to fuse it onto a monster of the field next turn. */
  int followUp(int monster, int slot) {
    int gain =
        fusedAbove(Zone.card(monster), hand.get(slot), catalog.stats.attack(monster, terrain));
    return gain == 0 ? 0 : expert.rated(FOLLOW_UP_RATE, gain);
  }

  private void addPairs(int slot) {
    for (int lower = 0; lower < slot; lower++) {
      int gain = fusedAbove(hand.get(slot), hand.get(lower), bar);
      if (gain > 0) {
        pairs[slot * alone.length + lower] = expert.rated(PAIR_RATE, gain);
        paired |= 1 << slot | 1 << lower;
      }
    }
  }

  private int fusedAbove(int one, int other, int least) {
    int join = catalog.recipes.join(one, other);
    return join == Recipes.NOTHING || join == Recipes.FIT
        ? 0
        : Math.max(0, catalog.stats.attack(join, terrain) - least);
  }

  /** A draw is worth more when nothing of its own would stand, and less as its deck runs out. */
  private int fresh() {
    BotView outlook = expert.outlook;
    int best = Math.max(0, outlook.bestPower(outlook.own));
    int stands = outlook.isAhead() ? expert.rival.on(terrain).play().below(best) : 0;
    int shortfall = Math.max(0, expert.weight(SHORT_DECK) - expert.view.deckSize());
    return expert.weight(DRAW)
        + expert.weight(DRAW_IN_NEED) * (StatCurve.SURE - stands) / StatCurve.SURE
        - expert.weight(DRAW_SHORT) * shortfall;
  }
}
