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

  private static final int LENGTH_BITS = 4;

  private final CombatStats.OnTerrain stats;
  private final ChainSearch search;
  private final Strength measure;
  private final Row field;
  private final int longest;
  private final boolean wide;

  private int aimedAt;
  private int toBeat;

  /** The best chain's strength, and below it {@link #LENGTH_BITS} that favour the shorter. */
  private int rank = -1;

  private long picks;
  private int zone;
  private int monster;

  BestChain(Catalog catalog, DuelView view, Strength measure, boolean withEquips) {
    this.stats = catalog.stats.on(view.terrain());
    this.search =
        new ChainSearch(
            catalog,
            view.hand(),
            withEquips ? ChainSearch.Equips.ALL : ChainSearch.Equips.NONE,
            this);
    this.measure = measure;
    this.field = view.own().monsters();
    this.longest = catalog.limits.hand();
    this.wide = view.hand().size() > longest;
  }

  /** Tries the chains of up to this many cards of the hand, which replace what the zone holds. */
  void tryHand(int target, int most) {
    aimedAt = target;
    toBeat = -1;
    if (most > 1 && wide) {
      search.passingOverCopies();
    }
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
    // A chain is the best so far by chance, so masks stand in for branches that would be guessed
    // wrong.
    int offered = (((own + 1) << LENGTH_BITS) - cards) | (own - toBeat - 1) >> 31;
    int better = (rank - offered) >> 31;
    rank = Math.max(rank, offered);
    picks ^= (picks ^ chain) & better;
    zone ^= (zone ^ aimedAt) & better;
    monster ^= (monster ^ result) & better;
  }

  boolean exists() {
    return rank >= 0;
  }

  /** Its ATK or its power; -1 if no chain was found. */
  int strength() {
    return rank >> LENGTH_BITS;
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
    return measure == Strength.POWER ? stats.power(held) : stats.attack(held);
  }
}
