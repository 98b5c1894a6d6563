package dev.azar.duel;

import dev.azar.kernel.SearchingBot;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Tries its likely plays in {@link Rollouts} that {@code greedy} plays to the end, and makes the
 * play that fares best. Its budget is the duels in a round.
 */
final class RolloutBot implements Duelist, SearchingBot<DuelView, DuelAction> {
  private static final int DUELS_IN_A_ROUND = 5;

  private final Catalog catalog;
  private final GreedyDuelBot greedy;
  private final Rollouts rollouts;

  RolloutBot(DuelRules rules) {
    this(rules, DUELS_IN_A_ROUND);
  }

  private RolloutBot(DuelRules rules, int duelsInARound) {
    this.catalog = rules.catalog();
    this.greedy = new GreedyDuelBot(catalog);
    this.rollouts = new Rollouts(rules, greedy, duelsInARound, 0);
  }

  @Override
  public int budget() {
    return rollouts.duelsInARound();
  }

  @Override
  public RolloutBot withBudget(int budget) {
    return new RolloutBot(rollouts.rules(), budget);
  }

  @Override
  public int largestBudget() {
    return Rollouts.MOST_DUELS_IN_A_ROUND;
  }

  @Override
  public Play play(DuelView view) {
    BotView outlook = new BotView(catalog, view);
    return rollouts.bestPlay(outlook, likelyPlays(outlook));
  }

  @Override
  public DuelAction act(DuelView view) {
    return greedy.act(view);
  }

  /** Greedy's play comes first, and so wins a tie. */
  private Set<Play> likelyPlays(BotView outlook) {
    DuelView view = outlook.view;
    Set<Play> plays = new LinkedHashSet<>();
    Play greediest = greedy.play(view);
    plays.add(greediest);
    plays.add(withDiscards(outlook, greediest));
    for (BestChain.Strength measure : BestChain.Strength.values()) {
      for (int most : List.of(catalog.limits.hand(), 1)) {
        BestChain fromHand = new BestChain(catalog, view, measure, true);
        fromHand.tryHand(outlook.room(), most);
        addChain(plays, outlook, fromHand);
      }
    }
    BestChain onField = new BestChain(catalog, view, BestChain.Strength.ATTACK, true);
    onField.tryField(catalog.limits.hand());
    addChain(plays, outlook, onField);
    boolean room = view.own().backRow().firstEmpty() >= 0;
    for (int slot = 0; slot < view.hand().size(); slot++) {
      int card = view.hand().get(slot);
      if (view.hand().indexOf(card) == slot && !catalog.facts.isMonster(card)) {
        if (catalog.facts.kind(card) == CardKind.MAGIC) {
          plays.add(BotView.cast(slot));
        } else if (room) {
          plays.add(outlook.set(slot));
        }
      }
    }
    return plays;
  }

  private void addChain(Set<Play> plays, BotView outlook, BestChain chain) {
    if (chain.exists()) {
      plays.add(greedy.place(outlook, chain));
    }
  }

  /** The same chain after every other monster that fails harmlessly, to draw fresh cards. */
  private Play withDiscards(BotView outlook, Play play) {
    if (!(play.landing() instanceof DuelAction.Place place)) {
      return play;
    }
    Cards hand = outlook.view.hand();
    int occupant = outlook.own.get(place.zone());
    int result = Chain.of(catalog, occupant, hand, play.picks(), null).survivor();
    Play longest = play;
    for (int slot = 0;
        slot < hand.size() && longest.picks().size() < catalog.limits.hand();
        slot++) {
      if (!play.picks().contains(slot) && catalog.facts.isMonster(hand.get(slot))) {
        Picks longer = longest.picks().after(slot);
        if (Chain.of(catalog, occupant, hand, longer, null).survivor() == result) {
          longest = new Play(longer, new DuelAction.Place(place.zone(), place.star(), false));
        }
      }
    }
    return longest;
  }
}
