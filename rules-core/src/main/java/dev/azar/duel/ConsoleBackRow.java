package dev.azar.duel;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** When the console's rival uses a card of its back row. */
final class ConsoleBackRow {
  private static final Rng.Label ROLL = Rng.label("duel.back-row");

  private final ConsoleView console;
  private final BotView outlook;
  private final DuelView view;
  private final Rival rival;

  ConsoleBackRow(BotView outlook, Rival rival) {
    this.console = new ConsoleView(outlook);
    this.outlook = outlook;
    this.view = outlook.view;
    this.rival = rival;
  }

  /** The first card, in zone order, that it would use now. */
  @Nullable DuelAction use() {
    Row backRow = view.own().backRow();
    for (int zone = 0; zone < backRow.size(); zone++) {
      DuelAction action = backRow.holds(zone) ? use(zone, Zone.card(backRow.get(zone))) : null;
      if (action != null) {
        return action;
      }
    }
    return null;
  }

  private @Nullable DuelAction use(int zone, int card) {
    return switch (console.catalog.facts.kind(card)) {
      case EQUIP -> {
        int wearer = console.firstFitting(card);
        yield wearer == BotView.NONE ? null : new DuelAction.UseEquip(zone, wearer, 0);
      }
      case RITUAL ->
          Rituals.wouldSucceed(console.catalog, card, outlook.own)
              ? new DuelAction.Use(zone, roll(zone).below(2))
              : null;
      case MAGIC -> casts(zone, card) ? new DuelAction.Use(zone, 0) : null;
      case TRAP, MONSTER -> null;
    };
  }

  private boolean casts(int zone, int card) {
    CardEffect effect = outlook.effect(card);
    boolean guarded = !view.other().backRow().isEmpty();
    if (effect instanceof CardEffect.ClearBackRow) {
      return guarded && roll(zone).percent(rival.spellPercent());
    }
    if (effect instanceof CardEffect.Burn || effect instanceof CardEffect.Heal) {
      int life = view.own().life();
      return life < view.other().life()
          && (life > rival.lowLp() || !guarded || !roll(zone).percent(rival.spellPercent()));
    }
    if (effect instanceof CardEffect.Reveal) {
      return outlook.isOutnumbered() && outlook.other.isAllFaceDown();
    }
    if (effect instanceof CardEffect.Swords) {
      return view.other().swords() == 0
          && (outlook.own.isEmpty()
              || console.basePower(console.threat) > console.basePower(console.champion));
    }
    if (effect instanceof CardEffect.ForceAttack) {
      return Battle.isAllowed(view.turn(), view.own()) && (couldKill() || beatsThemAll());
    }
    return console.isBehind() && answersThreat(card);
  }

  private boolean answersThreat(int card) {
    CardEffect effect = outlook.effect(card);
    if (effect instanceof CardEffect.Destroy destroy) {
      return destroy.type().isEmpty() && destroy.attack() == 0
          ? outlook.other.count() >= outlook.own.count()
          : console.reachesThreat(card);
    }
    return effect instanceof CardEffect.Curse
        || (effect instanceof CardEffect.ClearField && outlook.isOutnumbered())
        || (console.bringsHelp(card, console.champion)
            && !console.bringsHelp(card, console.threat));
  }

  private boolean couldKill() {
    int[] own = risingAttacks(outlook.own);
    int[] other = risingAttacks(outlook.other);
    return own.length > 0
        && other.length > 0
        && own[own.length - 1] - other[0] >= view.other().life();
  }

  /** Its strongest meets the player's strongest, its second their second, and so on. */
  private boolean beatsThemAll() {
    if (outlook.isOutnumbered()) {
      return false;
    }
    int[] own = risingAttacks(outlook.own);
    int[] other = risingAttacks(outlook.other);
    for (int rank = 1; rank <= other.length; rank++) {
      if (own[own.length - rank] <= other[other.length - rank]) {
        return false;
      }
    }
    return true;
  }

  /** The ATK of each monster in sight. */
  private int[] risingAttacks(Row row) {
    int[] attacks = new int[row.size()];
    int seen = 0;
    for (int zone = 0; zone < row.size(); zone++) {
      if (Zone.card(row.get(zone)) != 0) {
        attacks[seen++] = outlook.attack(row.get(zone));
      }
    }
    int[] rising = Arrays.copyOf(attacks, seen);
    Arrays.sort(rising);
    return rising;
  }

  /** A zone gets the same roll all turn, however often the rival looks at it. */
  private Draws roll(int zone) {
    return outlook.luck().fork(ROLL).fork(zone).draws();
  }
}
