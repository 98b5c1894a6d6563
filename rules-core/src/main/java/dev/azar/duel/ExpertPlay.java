package dev.azar.duel;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The play of {@code expert}. It weighs each chain and each spell by the field that it leaves and
 * by the cards that stay in the hand, and throws the rest into the chain to draw fresh ones.
 */
final class ExpertPlay implements ChainSearch.Visitor {
  private static final int NONE = BotView.NONE;

  /**
   * A play that it has weighed.
   *
   * @param zone the monster zone, or {@link #NONE} for a spell
   * @param monster what lands there, with its star
   * @param discards a bit for each slot that it throws away
   */
  private record Option(int worth, Picks picks, int zone, int monster, int discards) {}

  private final ExpertView expert;
  private final Catalog catalog;
  private final Row own;
  private final Cards hand;
  private final Forecast forecast;
  private final SpellWorth spells;
  private final HandWorth held;
  private final int everySlot;
  private final List<Option> options = new ArrayList<>();

  private int aimedAt;

  /** The slots that a chain could throw away. A monster would displace one of the field. */
  private int disposable;

  ExpertPlay(ExpertView expert) {
    this.expert = expert;
    this.catalog = expert.catalog;
    this.own = expert.outlook.own;
    this.hand = expert.view.hand().slice(0, expert.view.held());
    this.forecast = expert.forecast();
    this.spells = new SpellWorth(expert, forecast);
    this.held = new HandWorth(expert, hand, spells);
    this.everySlot = (1 << hand.size()) - 1;
    weighEverything();
  }

  Play best() {
    if (options.isEmpty()) {
      return expert.outlook.lastResort();
    }
    Option best = options.get(0);
    for (Option option : options) {
      best = option.worth > best.worth ? option : best;
    }
    return play(best, best.discards);
  }

  /** Up to this many plays, the best first, and then the best with its other choice of discards. */
  List<Play> likely(int most) {
    List<Play> plays = new ArrayList<>(List.of(best()));
    options.sort(Comparator.comparingInt(option -> -option.worth));
    options.stream().limit(most).forEach(option -> plays.add(play(option, option.discards)));
    if (!options.isEmpty()) {
      plays.add(play(options.get(0), 0));
      plays.add(play(options.get(0), everySlot & ~options.get(0).picks.mask()));
    }
    return plays.stream().distinct().toList();
  }

  @Override
  public void found(long chain, int cards, int result) {
    Picks picks = new Picks(chain);
    int left = everySlot & ~picks.mask();
    for (Option option : options) {
      if (option.zone == aimedAt
          && Zone.withStar(option.monster, 0) == Zone.withStar(result, 0)
          && option.picks.mask() == picks.mask()) {
        return;
      }
    }
    int monster = result;
    int worth = forecast.worth(own.with(aimedAt, monster));
    if (Zone.card(result) != Zone.card(own.get(aimedAt))
        && forecast.starMatters(Zone.card(result))) {
      int second = forecast.worth(own.with(aimedAt, Zone.withStar(result, 1)));
      monster = second > worth ? Zone.withStar(result, 1) : result;
      worth = Math.max(worth, second);
    }
    int partner = held.bestFollowUp(monster, left);
    int kept = held.bestKept(left, partner == NONE ? disposable : disposable & ~(1 << partner));
    worth += partner == NONE ? 0 : held.followUp(monster, partner);
    int later = held.of(kept);
    if (cards == 1 && !own.holds(aimedAt)) {
      int hidden = held.of(left) + expert.weight(ExpertWeight.FACE_DOWN);
      kept = hidden >= later ? left : kept;
      later = Math.max(hidden, later);
    }
    options.add(new Option(worth + later, picks, aimedAt, monster, left & ~kept));
  }

  private void weighEverything() {
    ChainSearch search =
        new ChainSearch(catalog, hand, ChainSearch.Equips.ALL, this).passingOverCopies();
    aimedAt = expert.outlook.room();
    disposable = everySlot;
    search.fromHand(own.get(aimedAt), hand.size());
    disposable = 0;
    for (int slot = 0; slot < hand.size(); slot++) {
      if (!catalog.facts.isMonster(hand.get(slot))) {
        disposable |= 1 << slot;
        weighSpell(slot);
      }
    }
    for (aimedAt = 0; aimedAt < own.size(); aimedAt++) {
      if (own.holds(aimedAt)) {
        search.fromField(own.get(aimedAt), hand.size(), 0);
      }
    }
  }

  /** A card that is set can still be used in this turn, so it is cast only for want of room. */
  private void weighSpell(int slot) {
    int card = hand.get(slot);
    boolean room = expert.view.own().backRow().firstEmpty() >= 0;
    if (room || isCastable(card)) {
      int gain = isCastable(card) ? spells.gain(card) : spells.ambush(card);
      int worth = room ? Math.max(gain, spells.kept(card)) : gain;
      options.add(
          new Option(
              spells.standing + worth + held.of(everySlot & ~(1 << slot)),
              Picks.of(slot),
              NONE,
              Zone.EMPTY,
              0));
    }
  }

  private boolean isCastable(int card) {
    CardKind kind = catalog.facts.kind(card);
    return kind == CardKind.MAGIC || kind == CardKind.RITUAL;
  }

  private Play play(Option option, int discards) {
    if (option.zone == NONE) {
      int slot = option.picks.get(0);
      return expert.view.own().backRow().firstEmpty() < 0
          ? BotView.cast(slot)
          : expert.outlook.set(slot);
    }
    int occupant = own.get(option.zone);
    Picks picks = withDiscards(occupant, option.picks, discards);
    int card = Zone.card(option.monster);
    boolean second =
        card == Zone.card(occupant) || forecast.starMatters(card)
            ? Zone.star(option.monster) == 1
            : expert.rival.favoursSecondStar(card);
    int star = second && Chain.of(catalog, occupant, hand, picks, null).choosesStar() ? 1 : 0;
    return new Play(
        picks,
        new DuelAction.Place(option.zone, star, picks.size() == 1 && occupant == Zone.EMPTY));
  }

  /** Each card goes first or last in the chain, if it fails there and leaves the result alone. */
  private Picks withDiscards(int occupant, Picks chain, int discards) {
    int result = discards == 0 ? 0 : Chain.of(catalog, occupant, hand, chain, null).survivor();
    Picks picks = chain;
    for (int left = discards; left != 0; left &= left - 1) {
      int slot = Integer.numberOfTrailingZeros(left);
      Picks longer = catalog.facts.isMonster(hand.get(slot)) ? picks.after(slot) : picks.plus(slot);
      picks = Chain.of(catalog, occupant, hand, longer, null).survivor() == result ? longer : picks;
    }
    return picks;
  }
}
