package dev.azar.duel;

import dev.azar.kernel.Draws;

/** The three plans of the console's rival, and where its cards land. It takes the first star. */
final class ConsolePlans {
  private static final int NONE = BotView.NONE;

  private final ConsoleView console;
  private final BotView outlook;
  private final DuelView view;
  private final Rival rival;
  private final Draws draws;

  ConsolePlans(ConsoleView console, Rival rival, Draws draws) {
    this.console = console;
    this.outlook = console.outlook;
    this.view = console.view;
    this.rival = rival;
    this.draws = draws;
  }

  /** Plan A: the highest power. */
  Play combine() {
    ConsoleChain best = new ConsoleChain(outlook);
    best.tryEverything(depth(rival.comboDepth()));
    if (!best.exists()) {
      return set();
    }
    if (best.zone() == ConsoleChain.FROM_WINDOW) {
      return summon(best.picks());
    }
    if (best.picks().size() > 0) {
      return onto(best.zone(), best.picks());
    }
    int monster = outlook.own.get(best.zone());
    int terrain = outlook.slot(card -> console.bringsHelp(card, monster));
    return terrain != NONE ? BotView.cast(terrain) : strongestMonster();
  }

  /** Plan B: improves a field monster. The console takes a best chain of one card for a failure. */
  Play improve() {
    int depth = depth(rival.improveDepth());
    if (depth >= 2) {
      ConsoleChain best = new ConsoleChain(outlook);
      int untried = ~0;
      for (int zone = outlook.weakest(untried); zone != NONE; zone = outlook.weakest(untried)) {
        best.tryOnly(zone, depth);
        if (best.picks().size() >= 2) {
          return onto(zone, best.picks());
        }
        untried &= ~(1 << zone);
      }
    }
    return combine();
  }

  /** Plan C: a card that is no monster. */
  Play set() {
    int slot = first(CardKind.TRAP);
    if (slot != NONE) {
      return setAnywhere(slot);
    }
    slot = first(CardKind.EQUIP);
    if (view.own().backRow().firstEmpty() < 0) {
      return slot != NONE && !outlook.own.isEmpty() ? equip(slot) : strongestMonster();
    }
    if (slot == NONE) {
      slot = first(CardKind.MAGIC);
    }
    if (slot == NONE) {
      slot = first(CardKind.RITUAL);
    }
    return slot != NONE ? outlook.set(slot) : strongestMonster();
  }

  /** To the first empty zone, or else onto its weakest. A single monster goes face-down. */
  Play summon(Picks picks) {
    return new Play(picks, new DuelAction.Place(outlook.room(), 0, picks.size() == 1));
  }

  /** To the first empty zone of the back row, or else in place of a random card. */
  Play setAnywhere(int slot) {
    Row backRow = view.own().backRow();
    int zone = backRow.firstEmpty() >= 0 ? backRow.firstEmpty() : draws.below(backRow.size());
    return new Play(Picks.of(slot), new DuelAction.SetCard(zone, true));
  }

  /** With no monster in its window, it sets a hand card at random. */
  private Play strongestMonster() {
    int slot = console.strongestHeld();
    return slot != NONE ? summon(Picks.of(slot)) : setAnywhere(draws.below(view.held()));
  }

  private Play equip(int slot) {
    int wearer = console.firstFitting(view.hand().get(slot));
    return onto(wearer != NONE ? wearer : outlook.weakest(), Picks.of(slot));
  }

  private static Play onto(int zone, Picks picks) {
    return new Play(picks, new DuelAction.Place(zone, 0, false));
  }

  private int depth(int usual) {
    return view.deckSize() <= rival.lowDeck() ? Math.min(1, usual) : usual;
  }

  private int first(CardKind kind) {
    return outlook.slot(card -> console.catalog.facts.kind(card) == kind);
  }
}
