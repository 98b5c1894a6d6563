package dev.azar.duel;

/**
 * The best chain as the console's rival searches for it, blind spots included. Results count at
 * base power, and one replaces the best so far if it is higher, or equal and shorter.
 */
final class ConsoleChain implements ChainSearch.Visitor {
  /** The zone of a chain that starts in the window. */
  static final int FROM_WINDOW = -1;

  private final BotView outlook;
  private final ChainSearch search;

  private int searched;
  private int power = -1;

  /** The cards in the best chain, its field monster included. */
  private int length;

  private long picks;
  private int zone;

  ConsoleChain(BotView outlook) {
    this.outlook = outlook;
    this.search =
        new ChainSearch(outlook.catalog, outlook.view.hand(), ChainSearch.Equips.LEADING, this)
            .passingOverCopies();
  }

  /** Plan A: each field monster and then each window card, alone and with cards added. */
  void tryEverything(int depth) {
    int hand = outlook.catalog.limits.hand();
    for (searched = 0; searched < outlook.own.size(); searched++) {
      int monster = outlook.own.get(searched);
      if (monster != Zone.EMPTY) {
        offer(0, 1, outlook.power(monster));
        // The console marks the zone as used in the list that it keeps for the window's cards.
        search.fromField(monster, Math.min(depth, hand), 1 << searched);
      }
    }
    searched = FROM_WINDOW;
    search.fromHand(Zone.EMPTY, depth >= 2 ? Math.min(depth + 1, hand) : 1);
  }

  /** Plan B: forgets the best so far, and starts from the base power of this zone's monster. */
  void tryOnly(int target, int depth) {
    int monster = outlook.own.get(target);
    searched = target;
    power = -1;
    offer(0, 1, outlook.power(Zone.card(monster)));
    search.fromField(monster, Math.min(depth, outlook.catalog.limits.hand()), 0);
  }

  @Override
  public void found(long chain, int cards, int monster) {
    offer(chain, searched == FROM_WINDOW ? cards : cards + 1, outlook.power(Zone.card(monster)));
  }

  boolean exists() {
    return power >= 0;
  }

  /** The zone of the field monster that it starts from, or {@link #FROM_WINDOW}. */
  int zone() {
    return zone;
  }

  /** None if a field monster alone is best. */
  Picks picks() {
    return new Picks(picks);
  }

  private void offer(long chain, int cards, int result) {
    if (result > power || (result == power && cards < length)) {
      power = result;
      length = cards;
      picks = chain;
      zone = searched;
    }
  }
}
