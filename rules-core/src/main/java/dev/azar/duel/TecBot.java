package dev.azar.duel;

/**
 * Plays for a TEC rank, which a deck-out all but assures. It spends few cards, keeps the other
 * side's field clear, and holds back the last blow unless its own deck is about to end first.
 */
final class TecBot implements PlanningDuelist {
  /** With this many cards left to draw, or fewer, a lost race is given up for the kill. */
  private static final int LAST_CARDS = 4;

  private final Catalog catalog;
  private final GreedyDuelBot greedy;

  TecBot(Catalog catalog) {
    this.catalog = catalog;
    this.greedy = new GreedyDuelBot(catalog);
  }

  @Override
  public Play play(DuelView view) {
    BotView outlook = new BotView(catalog, view);
    if (goesForTheKill(view) || outlook.own.isEmpty() || !outlook.isAhead()) {
      return greedy.play(view);
    }
    int settable =
        view.own().backRow().firstEmpty() < 0
            ? BotView.NONE
            : outlook.slot(card -> !catalog.facts.isMonster(card));
    return settable != BotView.NONE
        ? outlook.set(settable)
        : greedy.play(outlook, Math.max(1, spareCards(view)));
  }

  @Override
  public FieldPlan plan(DuelView view) {
    if (goesForTheKill(view)) {
      return greedy.plan(view);
    }
    BotView outlook = new BotView(catalog, view);
    Tactics tactics = new Tactics(outlook, true);
    int shortOfLethal = view.other().life() - 1;
    DuelAction action =
        tactics.useBackRow(
            card ->
                GreedyDuelBot.isWorthCasting(outlook, card)
                    && !(outlook.effect(card) instanceof CardEffect.Burn burn
                        && burn.amount() > shortOfLethal));
    if (action == null) {
      action = tactics.soundAttack(shortOfLethal);
    }
    if (action == null) {
      action =
          tactics.blindAttack(
              GreedyDuelBot.leastForBlindAttack(outlook),
              zone -> Zone.is(outlook.other.get(zone), Zone.DEFENDING));
    }
    if (action == null) {
      // Half of the life points stay, so that later wins over attackers are not lethal.
      action = tactics.directAttack(view.other().life() - catalog.limits.life() / 2);
    }
    return action != null
        ? tactics.plan(action)
        : tactics.standDown(
            monster ->
                outlook.attack(monster) > outlook.bestPower(outlook.other)
                    && outlook.attack(monster) == outlook.power(monster));
  }

  /**
   * How many more cards it has than the other side. At 0 or more after its play, it lasts longer.
   */
  private static int spareCards(DuelView view) {
    return view.held() + view.deckSize() - view.otherHand() - view.otherDeck();
  }

  private boolean goesForTheKill(DuelView view) {
    boolean losesTheRace = spareCards(view) < (view.phase() == Phase.HAND ? 1 : 0);
    return (losesTheRace && view.deckSize() <= LAST_CARDS)
        || view.own().life() < catalog.limits.life() / 4;
  }
}
