package dev.azar.duel;

import dev.azar.kernel.Rng;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The program that plays every rival, steered by the personality of the rival that its view names:
 * the console's own under {@link DuelPack#consoleRules}, and else a look-alike. It acts only on
 * that view, and the same view always gives the same move.
 */
public final class RivalProgram implements Duelist {
  /**
   * Rises whenever a view could get another move under the same pack, so that a referee can refuse
   * another version.
   */
  public static final int VERSION = 1;

  private static final Rng.Label BLIND = Rng.label("duel.blind-attack");

  private final Catalog catalog;

  /** The program for this pack's rivals. */
  public RivalProgram(Catalog catalog) {
    this.catalog = catalog;
  }

  @Override
  public Play play(DuelView view) {
    BotView outlook = new BotView(catalog, view);
    return catalog.consoleRules
        ? new ConsolePlay(outlook, personality(view)).choose()
        : new RivalPlay(outlook, personality(view)).choose();
  }

  @Override
  public DuelAction act(DuelView view) {
    return plan(view).firstStep();
  }

  FieldPlan plan(DuelView view) {
    BotView outlook = new BotView(catalog, view);
    if (catalog.consoleRules) {
      return new ConsoleField(outlook, personality(view)).plan();
    }
    Tactics tactics = new Tactics(outlook, false);
    DuelAction action = tactics.useBackRow(card -> isWorthCasting(outlook, card));
    if (action == null && tactics.canAttack()) {
      action = attack(outlook, tactics);
    }
    return action != null
        ? tactics.plan(action)
        : tactics.standDown(monster -> catalog.facts.is(Zone.card(monster), Card.Mark.GIANT));
  }

  /** In a duel between people it borrows the first rival's. */
  private Rival personality(DuelView view) {
    OptionalInt rival = view.terms().rival();
    return rival.isPresent() ? catalog.rival(rival.getAsInt()) : catalog.rivals().get(0);
  }

  private static boolean isWorthCasting(BotView outlook, int card) {
    CardEffect effect = outlook.effect(card);
    if (effect instanceof CardEffect.Burn || effect instanceof CardEffect.Heal) {
      return outlook.view.own().life() < outlook.view.other().life();
    }
    return !outlook.isAhead()
        && (outlook.destroysAny(card)
            || effect instanceof CardEffect.Curse
            || (effect instanceof CardEffect.ClearField && outlook.isOutnumbered())
            || (effect instanceof CardEffect.Swords && outlook.view.other().swords() == 0)
            || outlook.isHelpfulTerrain(card));
  }

  private @Nullable DuelAction attack(BotView outlook, Tactics tactics) {
    DuelAction attack = tactics.lethalHit();
    if (attack == null) {
      attack = tactics.soundAttack(Integer.MAX_VALUE);
    }
    if (attack == null && outlook.other.hasFaceDown()) {
      int chance = personality(outlook.view).blindAttackPercent();
      attack =
          tactics.blindAttack(
              1, zone -> outlook.luck().fork(BLIND).fork(zone).draws().percent(chance));
    }
    return attack != null ? attack : tactics.directAttack(Integer.MAX_VALUE);
  }
}
