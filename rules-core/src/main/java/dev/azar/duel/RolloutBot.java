package dev.azar.duel;

import static java.util.stream.Collectors.toCollection;

import dev.azar.kernel.SearchingBot;
import dev.azar.kernel.Seat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Tries its likely plays in duels that it imagines from its view, each played to the end by {@code
 * greedy}, and makes the play that fares best. Every play meets the same imagined duels, and after
 * each round the worse half is dropped. Its budget is the duels in a round.
 */
final class RolloutBot implements Duelist, SearchingBot<DuelView, DuelAction> {
  private static final int DUELS_IN_A_ROUND = 5;
  private static final int MOST_DUELS_IN_A_ROUND = 10_000;

  /** A win outweighs any lead in life points, which only ranks equal results. */
  private static final int WIN_IN_LIVES = 3;

  private final DuelRules rules;
  private final Catalog catalog;
  private final GreedyDuelBot greedy;
  private final RivalProgram rival;
  private final int duelsInARound;

  private static final class Candidate {
    final Play play;
    long worth;

    Candidate(Play play) {
      this.play = play;
    }
  }

  RolloutBot(DuelRules rules) {
    this(rules, DUELS_IN_A_ROUND);
  }

  private RolloutBot(DuelRules rules, int duelsInARound) {
    this.duelsInARound = duelsInARound;
    this.rules = rules;
    this.catalog = rules.catalog();
    this.greedy = new GreedyDuelBot(catalog);
    this.rival = new RivalProgram(catalog);
  }

  @Override
  public int budget() {
    return duelsInARound;
  }

  @Override
  public RolloutBot withBudget(int budget) {
    return new RolloutBot(rules, budget);
  }

  @Override
  public int largestBudget() {
    return MOST_DUELS_IN_A_ROUND;
  }

  @Override
  public Play play(DuelView view) {
    BotView outlook = new BotView(catalog, view);
    ImaginedDuels imagination = new ImaginedDuels(catalog, view);
    List<Candidate> left =
        likelyPlays(outlook).stream().map(Candidate::new).collect(toCollection(ArrayList::new));
    for (int round = 0; left.size() > 1; round++) {
      for (int sample = 0; sample < duelsInARound; sample++) {
        Duel imagined = imagination.duel(outlook.luck().fork(round).fork(sample));
        left.forEach(candidate -> candidate.worth += worth(imagined, candidate.play));
      }
      left.sort(Comparator.comparingLong(candidate -> -candidate.worth));
      left.subList((left.size() + 1) / 2, left.size()).clear();
    }
    return left.get(0).play;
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

  private long worth(Duel imagined, Play play) {
    Seat seat = imagined.mover();
    Duelist second = seat.number() == 0 && imagined.terms().rival().isPresent() ? rival : greedy;
    Duel end =
        Duelist.playOut(rules, rules.play(imagined, seat, play).orThrow().state(), greedy, second);
    int lead = end.side(seat).field().life() - end.side(Duel.other(seat)).field().life();
    return lead
        + (end.finish().orElseThrow().winner().equals(seat)
            ? (long) WIN_IN_LIVES * catalog.limits.life()
            : 0);
  }
}
