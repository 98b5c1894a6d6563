package dev.azar.duel.internal;

import com.google.common.primitives.Ints;
import dev.azar.duel.Card;
import dev.azar.duel.CardEffect;
import dev.azar.duel.CardKind;
import dev.azar.duel.CardTable;
import dev.azar.duel.Catalog;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Guesses what cards are worth in a deck, without a duel. It deals hands from the deck, and asks
 * how much likelier a card makes a hand's best monster to beat the rivals' best. So a fusion's
 * material is worth what its partners in the deck make it, and so are an equip and a terrain.
 */
public final class DeckModel {
  /** The value of turning every hand from hopeless to unbeatable. */
  public static final int WHOLE = 10_000;

  private static final int STEP = 25;
  private static final int RIVAL_HANDS = 120;
  private static final int WIDEST_RIVAL_HAND = 10;

  /** Stars and later equips decide between monsters that are this close. */
  private static final int CLOSE = 900;

  /** Even when no hand can win, a monster of this power is a third of the way there. */
  private static final int MIGHTY = 4_500;

  /** How much one card adds to a hand, by its number. Cards that were not asked for have 0. */
  public static final class Values {
    private final int[] kept;
    private final int[] added;

    private Values(int[] kept, int[] added) {
      this.kept = kept;
      this.added = added;
    }

    /** The value of the deck's last copy of the card. */
    public int kept(int card) {
      return kept[card];
    }

    /** The value of one more copy. */
    public int added(int card) {
      return added[card];
    }
  }

  private final CardJoins joins;
  private final Catalog catalog;
  private final int others;
  private final int hands;
  private final int[] power;
  private final int[] alone;
  private final int[] promise = new int[4 * MIGHTY / STEP];

  /** By terrain card, what it adds to each monster beyond the terrains of the matchups. */
  private final Map<Integer, int[]> terrains = new TreeMap<>();

  /**
   * @param reach how many cards a player is taken to combine: a hand, or more for one who waits
   * @param hands how many to deal for each question
   */
  public DeckModel(CardJoins joins, List<Matchup> matchups, int reach, int hands) {
    this.joins = joins;
    this.catalog = joins.catalog;
    this.others = Math.min(reach, catalog.limits().deck()) - 1;
    this.hands = hands;
    this.power = new int[joins.bound];
    this.alone = new int[joins.bound];
    List<int[]> grounds = matchups.stream().map(each -> joins.bonuses(each.terrain())).toList();
    int[] usual = new int[joins.bound];
    Arrays.setAll(usual, id -> grounds.stream().mapToInt(each -> each[id]).sum() / grounds.size());
    for (Card card : catalog.cards()) {
      power[card.id()] = power(card, usual[card.id()]);
    }
    int[] threats = threats(matchups, grounds);
    Arrays.setAll(promise, step -> promise(step * STEP, threats));
    long unlocked = matchups.stream().filter(each -> !each.locked()).count();
    for (Card card : catalog.cards()) {
      CardEffect effect = card.effect().orElse(null);
      // A monster that is not the hand's best still gets played on some later turn.
      alone[card.id()] = effect == null ? promise(power[card.id()]) / 8 : spell(effect, threats);
      if (effect instanceof CardEffect.ChangeTerrain change) {
        int[] bonuses = joins.bonuses(catalog.terrain(change.terrain()));
        Arrays.setAll(bonuses, id -> (int) ((bonuses[id] - usual[id]) * unlocked / grounds.size()));
        terrains.put(card.id(), bonuses);
      }
    }
  }

  /** Values the deck's cards and the spares in that deck, which may be larger than a legal one. */
  public Values values(List<Integer> deck, Collection<Integer> spares, Rng rng) {
    int[] asked =
        Stream.concat(deck.stream(), spares.stream()).distinct().mapToInt(id -> id).toArray();
    int[] lastSlot = new int[joins.bound];
    int[] cards = Ints.toArray(deck);
    int[] slots = new int[cards.length];
    for (int slot = 0; slot < cards.length; slot++) {
      slots[slot] = slot;
      lastSlot[cards[slot]] = slot;
    }
    long[] sum = new long[joins.bound];
    long[] sumWhenHeld = new long[joins.bound];
    int[] timesHeld = new int[joins.bound];
    int[] gain = new int[joins.bound];
    int[] dealt = new int[others];
    SampleHand hand = new SampleHand(joins, power, others);
    Draws draws = rng.draws();
    for (int round = 0; round < hands; round++) {
      for (int i = 0; i < others; i++) {
        int pick = i + draws.below(slots.length - i);
        int slot = slots[pick];
        slots[pick] = slots[i];
        slots[i] = slot;
        dealt[i] = cards[slot];
      }
      hand.hold(dealt);
      for (int card : asked) {
        gain[card] = gain(hand, card, dealt);
        sum[card] += gain[card];
      }
      // A copy cannot meet itself, so the hands that hold it say nothing of what it adds.
      for (int i = 0; i < others; i++) {
        if (lastSlot[dealt[i]] == slots[i]) {
          sumWhenHeld[dealt[i]] += gain[dealt[i]];
          timesHeld[dealt[i]]++;
        }
      }
    }
    int[] kept = new int[joins.bound];
    int[] added = new int[joins.bound];
    for (int card : asked) {
      long without = Math.max(1, hands - timesHeld[card]);
      kept[card] = alone[card] + (int) ((sum[card] - sumWhenHeld[card]) / without);
      added[card] = alone[card] + (int) (sum[card] / hands);
    }
    return new Values(kept, added);
  }

  Catalog catalog() {
    return catalog;
  }

  private int gain(SampleHand hand, int card, int[] dealt) {
    int before = promise(hand.best());
    int gain = promise(hand.bestWith(card)) - before;
    if (power[card] > 0) {
      return gain;
    }
    int[] bonuses = terrains.get(card);
    if (bonuses == null) {
      // An equip can also wait for a monster that is on the field by then.
      return gain * 5 / 4;
    }
    for (int held : dealt) {
      if (power[held] == 0 && terrains.containsKey(held)) {
        return 0;
      }
    }
    return promise(hand.bestUnder(bonuses)) - before;
  }

  private int promise(int ofPower) {
    return promise[Math.min(promise.length - 1, ofPower / STEP)];
  }

  private static int promise(int ofPower, int[] threats) {
    long beaten = 0;
    for (int threat : threats) {
      beaten += Ints.constrainToRange(ofPower - threat + CLOSE, 0, 2 * CLOSE);
    }
    return (int) (beaten * WHOLE / (3L * CLOSE * threats.length)) + ofPower * WHOLE / (3 * MIGHTY);
  }

  private static int power(Card card, int bonus) {
    return card.kind() == CardKind.MONSTER
        ? Math.max(1, Math.max(card.attack() + bonus, (card.defense() + bonus) * 2 / 3))
        : 0;
  }

  /** The power of the best monster in each of many hands of the rivals. */
  private int[] threats(List<Matchup> matchups, List<int[]> grounds) {
    int each = Math.max(8, RIVAL_HANDS / matchups.size());
    int[] threats = new int[each * matchups.size()];
    Draws draws = Rng.of(0).draws();
    for (int i = 0; i < matchups.size(); i++) {
      int[] powers = new int[joins.bound];
      for (Card card : catalog.cards()) {
        powers[card.id()] = power(card, grounds.get(i)[card.id()]);
      }
      int rival = matchups.get(i).rival();
      // A rival has several turns in which to find its best monster.
      int[] dealt = new int[Math.min(WIDEST_RIVAL_HAND, catalog.rival(rival).window() + 2)];
      SampleHand hand = new SampleHand(joins, powers, dealt.length);
      Optional<CardTable> table = catalog.deckTable(rival);
      for (int round = 0; round < each; round++) {
        Arrays.setAll(
            dealt,
            slot -> table.isPresent() ? table.get().draw(draws) : draws.pick(catalog.cards()).id());
        hand.hold(dealt);
        threats[i * each + round] = hand.best();
      }
    }
    return threats;
  }

  /** These are rough, since a deck holds few such cards and duels can correct them. */
  private static int spell(CardEffect effect, int[] threats) {
    if (effect instanceof CardEffect.Destroy destroy) {
      long hit = Arrays.stream(threats).filter(threat -> threat >= destroy.attack()).count();
      return destroy.type().isPresent() ? WHOLE / 50 : (int) (hit * WHOLE / 4 / threats.length);
    }
    if (effect instanceof CardEffect.Snare snare) {
      int limit = snare.attack().orElse(Integer.MAX_VALUE);
      long hit = Arrays.stream(threats).filter(threat -> threat <= limit).count();
      return (int) (hit * WHOLE / 7 / threats.length);
    }
    if (effect instanceof CardEffect.Curse curse) {
      return Math.min(WHOLE / 6, curse.amount());
    }
    return effect instanceof CardEffect.ClearField || effect instanceof CardEffect.Swords
        ? WHOLE / 12
        : 0;
  }
}
