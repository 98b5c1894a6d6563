package dev.azar.duel;

import org.jspecify.annotations.Nullable;

/** Plays the chain with the most ATK, picks its star, and makes the attacks that it sees win. */
record GreedyDuelBot(Catalog catalog) implements PlanningDuelist {

  @Override
  public Play play(DuelView view) {
    return play(new BotView(catalog, view), catalog.limits.hand());
  }

  /** Its play, of at most this many cards. */
  Play play(BotView outlook, int most) {
    int burn = outlook.lethalBurn();
    if (burn != BotView.NONE) {
      return BotView.cast(burn);
    }
    BestChain best = new BestChain(catalog, outlook.view, BestChain.Strength.ATTACK, true);
    best.tryHand(outlook.room(), most);
    best.tryField(most);
    int threat = outlook.strongest(outlook.other);
    if (threat != BotView.NONE) {
      int monster = outlook.other.get(threat);
      if (outlook.power(monster) >= Math.max(best.strength(), outlook.bestPower(outlook.own))) {
        int answer = outlook.slot(card -> answers(outlook, card, monster));
        if (answer != BotView.NONE) {
          return BotView.cast(answer);
        }
      }
    }
    return best.exists() ? place(outlook, best) : outlook.lastResort();
  }

  @Override
  public FieldPlan plan(DuelView view) {
    BotView outlook = new BotView(catalog, view);
    Tactics tactics = new Tactics(outlook, true);
    DuelAction action = tactics.useBackRow(card -> isWorthCasting(outlook, card));
    if (action == null && tactics.canAttack()) {
      action = attack(outlook, tactics);
    }
    return action != null ? tactics.plan(action) : tactics.standDown(monster -> false);
  }

  /** Plays the chain with the star that does best against the monsters in sight. */
  Play place(BotView outlook, BestChain chain) {
    int edge = 0;
    for (int left = outlook.other.occupied(); left != 0; left &= left - 1) {
      int target = outlook.other.get(Integer.numberOfTrailingZeros(left));
      if (Zone.card(target) != 0) {
        int gain =
            catalog.stats.starBonus(Zone.withStar(chain.monster(), 1), target)
                - catalog.stats.starBonus(Zone.withStar(chain.monster(), 0), target);
        edge += Integer.signum(gain) * (1 + outlook.power(target));
      }
    }
    boolean second =
        edge > 0
            && Chain.of(
                    catalog,
                    outlook.own.get(chain.zone()),
                    outlook.view.hand(),
                    chain.picks(),
                    null)
                .choosesStar();
    return outlook.place(chain, second ? 1 : 0);
  }

  static boolean isWorthCasting(BotView outlook, int card) {
    CardEffect effect = outlook.effect(card);
    DuelView view = outlook.view;
    if (effect instanceof CardEffect.Heal heal) {
      return view.own().life()
          <= Math.max(
              outlook.catalog.limits.life() - heal.amount(), outlook.catalog.limits.life() / 2);
    }
    if (effect instanceof CardEffect.ClearBackRow) {
      return !view.other().backRow().isEmpty();
    }
    int threat = outlook.strongest(outlook.other);
    return effect instanceof CardEffect.Burn
        || outlook.isHelpfulTerrain(card)
        || (!outlook.isAhead() && answers(outlook, card, outlook.other.get(threat)));
  }

  /** Whether the card deals with a monster that nothing of its own can beat. */
  private static boolean answers(BotView outlook, int card, int monster) {
    CardEffect effect = outlook.effect(card);
    return Magic.destroys(outlook.catalog, card, monster, outlook.view.terrain())
        || (effect instanceof CardEffect.ClearField && outlook.other.count() >= outlook.own.count())
        || (effect instanceof CardEffect.Swords && outlook.view.other().swords() == 0)
        || (effect instanceof CardEffect.Curse curse
            && outlook.power(monster) - curse.amount() < outlook.bestPower(outlook.own));
  }

  private static @Nullable DuelAction attack(BotView outlook, Tactics tactics) {
    DuelAction attack = tactics.lethalHit();
    if (attack == null) {
      attack = tactics.soundAttack(Integer.MAX_VALUE);
    }
    if (attack == null && outlook.other.hasFaceDown()) {
      attack = tactics.blindAttack(leastForBlindAttack(outlook), zone -> true);
    }
    return attack != null ? attack : tactics.directAttack(Integer.MAX_VALUE);
  }

  /** A hidden monster is taken to be like those in sight, and only a good attacker is risked. */
  static int leastForBlindAttack(BotView outlook) {
    return Math.max(
        1, Math.max(outlook.bestPower(outlook.other), outlook.bestPower(outlook.own) * 2 / 3));
  }
}
