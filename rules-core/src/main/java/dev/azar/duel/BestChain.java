package dev.azar.duel;

/**
 * The strongest monster that a hand can make, with or without the field. The shorter wins a tie.
 */
final class BestChain implements ChainSearch.Visitor {
  /** What makes a monster strong. */
  enum Strength {
    POWER,
    ATTACK
  }

  private final CombatStats stats;
  private final ChainSearch search;
  private final Strength measure;
  private final Row field;
  private final int terrain;
  private final int longest;

  private int aimedAt;
  private int toBeat;
  private int strength = -1;
  private int length;
  private long picks;
  private int zone;
  private int monster;

  BestChain(Catalog catalog, DuelView view, Strength measure, boolean withEquips) {
    this.stats = catalog.stats;
    this.search =
        new ChainSearch(
            catalog,
            view.hand(),
            withEquips ? ChainSearch.Equips.ALL : ChainSearch.Equips.NONE,
            this);
    this.measure = measure;
    this.field = view.own().monsters();
    this.terrain = view.terrain();
    this.longest = catalog.limits.hand();
  }

  /** Tries the chains of up to this many cards of the hand, which replace what the zone holds. */
  void tryHand(int target, int most) {
    aimedAt = target;
    toBeat = -1;
    search.fromHand(field.get(target), Math.min(most, longest));
  }

  /** Tries the chains that strengthen the zone's monster with up to this many cards. */
  void tryOn(int target, int most) {
    aimedAt = target;
    toBeat = strengthOf(field.get(target));
    search.fromField(field.get(target), Math.min(most, longest), 0);
  }

  /** Tries them on every monster of the field. */
  void tryField(int most) {
    for (int left = field.occupied(); left != 0; left &= left - 1) {
      tryOn(Integer.numberOfTrailingZeros(left), most);
    }
  }

  @Override
  public void found(long chain, int cards, int result) {
    int own = strengthOf(result);
    if (own > toBeat && (own > strength || (own == strength && cards < length))) {
      strength = own;
      length = cards;
      picks = chain;
      zone = aimedAt;
      monster = result;
    }
  }

  boolean exists() {
    return strength >= 0;
  }

  /** Its ATK or its power; -1 if no chain was found. */
  int strength() {
    return strength;
  }

  int monster() {
    return monster;
  }

  int zone() {
    return zone;
  }

  Picks picks() {
    return new Picks(picks);
  }

  private int strengthOf(int held) {
    return measure == Strength.POWER ? stats.power(held, terrain) : stats.attack(held, terrain);
  }
}
