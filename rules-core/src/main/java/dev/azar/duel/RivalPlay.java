package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Draws;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The look-alike rival's play from the hand, by the first rule that applies. */
final class RivalPlay {
  private static final int NONE = BotView.NONE;
  private static final ImmutableList<CardKind> SETTING_ORDER =
      ImmutableList.of(CardKind.TRAP, CardKind.EQUIP, CardKind.MAGIC, CardKind.RITUAL);

  private final BotView outlook;
  private final Catalog catalog;
  private final DuelView view;
  private final Rival rival;

  RivalPlay(BotView outlook, Rival rival) {
    this.outlook = outlook;
    this.catalog = outlook.catalog;
    this.view = outlook.view;
    this.rival = rival;
  }

  Play choose() {
    int burn = outlook.lethalBurn();
    if (burn != NONE) {
      return BotView.cast(burn);
    }
    int home = outlook.homeTerrain(rival);
    if (home != NONE) {
      return BotView.cast(home);
    }
    int opposing = outlook.bestPower(outlook.other);
    return outlook.isAheadOf(opposing) ? whenAhead(opposing) : whenBehind();
  }

  private Play whenAhead(int opposing) {
    Draws draws = outlook.luck().draws();
    if (draws.percent(rival.spellPercent()) && !view.other().backRow().isEmpty()) {
      int sweep = outlook.slotOf(CardEffect.ClearBackRow.class);
      if (sweep != NONE) {
        return BotView.cast(sweep);
      }
    }
    if (view.own().life() < rival.lowLp()) {
      return improve();
    }
    int weakest = outlook.weakest();
    boolean dominant = weakest != NONE && outlook.power(outlook.own.get(weakest)) >= opposing;
    List<Integer> odds = dominant ? rival.planOddsDominant() : rival.planOddsOtherwise();
    int roll = draws.below(odds.get(0) + odds.get(1) + odds.get(2));
    if (roll < odds.get(0)) {
      return combine();
    }
    return roll < odds.get(0) + odds.get(1) ? improve() : set();
  }

  private Play whenBehind() {
    int threat = outlook.other.get(outlook.strongest(outlook.other));
    BestChain single = strongestMonster();
    if (single.strength() >= outlook.power(threat)) {
      return outlook.place(single, 0);
    }
    Play answer = view.deckSize() >= rival.patientDeck() ? null : answer(threat);
    return answer != null ? answer : combine();
  }

  private @Nullable Play answer(int threat) {
    int slot =
        destroyer(
            (card, destroy) ->
                destroy.type().isPresent() && catalog.facts.aimsAt(card, Zone.card(threat)));
    if (slot == NONE) {
      slot = outlook.slotOf(CardEffect.Curse.class);
    }
    if (slot == NONE) {
      slot = destroyer((card, destroy) -> destroy.type().isEmpty() && destroy.attack() > 0);
    }
    if (slot == NONE) {
      slot = destroyer((card, destroy) -> destroy.type().isEmpty());
    }
    if (slot != NONE) {
      return BotView.cast(slot);
    }
    int snare = hasBackRowRoom() ? widestSnare() : NONE;
    if (snare != NONE) {
      return outlook.set(snare);
    }
    slot = outlook.slotOf(CardEffect.Swords.class);
    if (slot == NONE && outlook.isOutnumbered()) {
      slot = outlook.slotOf(CardEffect.ClearField.class);
    }
    return slot == NONE ? null : BotView.cast(slot);
  }

  /** Plan A. A single monster is a chain of one, so it stands unless a longer chain beats it. */
  private Play combine() {
    int depth =
        view.deckSize() <= rival.lowDeck() ? Math.min(1, rival.comboDepth()) : rival.comboDepth();
    BestChain best = new BestChain(catalog, view, BestChain.Strength.POWER, true);
    best.tryHand(outlook.room(), depth + 1);
    best.tryField(depth);
    return best.exists() ? outlook.place(best, 0) : set();
  }

  /** Plan B. */
  private Play improve() {
    BestChain best = new BestChain(catalog, view, BestChain.Strength.POWER, false);
    int untried = ~0;
    for (int zone = outlook.weakest(untried); zone != NONE; zone = outlook.weakest(untried)) {
      best.tryOn(zone, rival.improveDepth());
      if (best.exists()) {
        return outlook.place(best, 0);
      }
      untried &= ~(1 << zone);
    }
    return combine();
  }

  /** Plan C. With a full back row it sets a card only if it has no monster to play. */
  private Play set() {
    int slot = NONE;
    for (int i = 0; i < SETTING_ORDER.size() && slot == NONE; i++) {
      CardKind kind = SETTING_ORDER.get(i);
      slot = outlook.slot(card -> catalog.facts.kind(card) == kind);
    }
    if (slot != NONE && hasBackRowRoom()) {
      return outlook.set(slot);
    }
    BestChain single = strongestMonster();
    return single.exists() ? outlook.place(single, 0) : outlook.lastResort();
  }

  private BestChain strongestMonster() {
    BestChain single = new BestChain(catalog, view, BestChain.Strength.POWER, false);
    single.tryHand(outlook.room(), 1);
    return single;
  }

  private boolean hasBackRowRoom() {
    return view.own().backRow().firstEmpty() >= 0;
  }

  private int destroyer(BiPredicate<Integer, CardEffect.Destroy> wanted) {
    return outlook.slot(
        card ->
            outlook.effect(card) instanceof CardEffect.Destroy destroy
                && wanted.test(card, destroy));
  }

  private int widestSnare() {
    int chosen = NONE;
    int widest = Integer.MIN_VALUE;
    for (int slot = 0; slot < view.hand().size(); slot++) {
      if (outlook.effect(view.hand().get(slot)) instanceof CardEffect.Snare snare
          && Traps.limit(snare) > widest) {
        widest = Traps.limit(snare);
        chosen = slot;
      }
    }
    return chosen;
  }
}
