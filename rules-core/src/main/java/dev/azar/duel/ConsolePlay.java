package dev.azar.duel;

import dev.azar.kernel.Draws;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The play from the hand of the console's rival, by the first rule that applies. */
final class ConsolePlay {
  private static final int NONE = BotView.NONE;

  private final ConsoleView console;
  private final BotView outlook;
  private final DuelView view;
  private final Rival rival;
  private final Draws draws;
  private final ConsolePlans plans;

  ConsolePlay(BotView outlook, Rival rival) {
    this.console = new ConsoleView(outlook);
    this.outlook = outlook;
    this.view = outlook.view;
    this.rival = rival;
    this.draws = outlook.luck().draws();
    this.plans = new ConsolePlans(console, rival, draws);
  }

  Play choose() {
    int slot = view.other().backRow().isEmpty() ? smallestLethalBurn() : NONE;
    if (slot == NONE) {
      slot = outlook.homeTerrain(rival);
    }
    if (slot != NONE) {
      return BotView.cast(slot);
    }
    return console.isBehind() ? whenBehind() : whenAhead();
  }

  private int smallestLethalBurn() {
    int life = view.other().life();
    return console.bestSlot(
        CardEffect.Burn.class,
        burn -> burn.amount() >= life ? DuelLimits.MOST_LIFE - burn.amount() : -1);
  }

  private Play whenAhead() {
    if (!view.other().backRow().isEmpty() && draws.percent(rival.spellPercent())) {
      int sweep = outlook.slotOf(CardEffect.ClearBackRow.class);
      if (sweep != NONE) {
        return BotView.cast(sweep);
      }
    }
    if (view.own().life() < rival.lowLp()) {
      return plans.improve();
    }
    int weakest = outlook.weakest();
    boolean dominant =
        weakest == NONE
            || console.basePower(outlook.own.get(weakest)) >= console.basePower(console.threat);
    List<Integer> odds = dominant ? rival.planOddsDominant() : rival.planOddsOtherwise();
    int roll = draws.below(odds.get(0) + odds.get(1) + odds.get(2));
    if (roll < odds.get(0)) {
      return plans.combine();
    }
    return roll < odds.get(0) + odds.get(1) ? plans.improve() : plans.set();
  }

  private Play whenBehind() {
    int strongest = console.strongestHeld();
    if (strongest != NONE
        && console.basePower(view.hand().get(strongest)) >= console.basePower(console.threat)) {
      return plans.summon(Picks.of(strongest));
    }
    Play answer = view.deckSize() >= rival.patientDeck() ? null : answer();
    return answer != null ? answer : plans.combine();
  }

  private @Nullable Play answer() {
    int slot = removal();
    if (slot != NONE) {
      return BotView.cast(slot);
    }
    slot = console.bestSlot(CardEffect.Snare.class, Traps::limit);
    if (slot == NONE) {
      slot = outlook.slotOf(CardEffect.Decoy.class);
    }
    if (slot != NONE) {
      return plans.setAnywhere(slot);
    }
    if (view.other().swords() == 0) {
      slot = outlook.slotOf(CardEffect.Swords.class);
    }
    if (slot == NONE && outlook.isOutnumbered()) {
      slot = outlook.slotOf(CardEffect.ClearField.class);
    }
    return slot == NONE ? null : BotView.cast(slot);
  }

  private int removal() {
    int slot = destroyer(destroy -> destroy.type().isPresent());
    if (slot == NONE) {
      slot =
          console.bestSlot(CardEffect.Curse.class, curse -> DuelLimits.MOST_STAT - curse.amount());
    }
    if (slot == NONE) {
      slot = destroyer(destroy -> destroy.attack() > 0);
    }
    return slot != NONE ? slot : destroyer(destroy -> true);
  }

  private int destroyer(Predicate<CardEffect.Destroy> wanted) {
    return outlook.slot(
        card ->
            outlook.effect(card) instanceof CardEffect.Destroy destroy
                && wanted.test(destroy)
                && console.reachesThreat(card));
  }
}
