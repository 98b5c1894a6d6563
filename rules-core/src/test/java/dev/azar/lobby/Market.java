package dev.azar.lobby;

import static com.google.common.base.Preconditions.checkState;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Game;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/**
 * A game with a bid beside a turn. In each round one seat rolls, and every seat makes a sealed bid,
 * low or high, in any order. The first seat with the most high bids wins.
 */
final class Market
    implements Game<Market.Size, Market.State, Market.Deed, Market.Deed, Integer>,
        Rules<Market.State, Market.Deed, Market.Deed, Integer> {
  record Size(int seats, int rounds, boolean buggy) {}

  record Deed(Seat seat, String what, int round) {}

  record State(Size size, PVector<Deed> deeds) {
    int round() {
      return deeds.size() / (size.seats() + 1);
    }

    long highBids(Seat seat) {
      return deeds.stream()
          .filter(deed -> deed.seat().equals(seat) && deed.what().equals("high"))
          .count();
    }
  }

  @Override
  public RulesId id() {
    return new RulesId("market", 1);
  }

  @Override
  public Market rules() {
    return this;
  }

  @Override
  public int seats(Size size) {
    return size.seats();
  }

  @Override
  public State start(Size size, Rng seed) {
    return new State(size, TreePVector.empty());
  }

  @Override
  public Turn turn(State state) {
    List<Seat> seats = Seat.upTo(state.size().seats());
    return state.round() == state.size().rounds()
        ? new Turn.Over(
            Outcome.win(
                Collections.max(seats, Comparator.comparingLong(state::highBids)), "richest"))
        : new Turn.ToAct(
            seats.stream()
                .filter(seat -> !legal(state, seat).isEmpty())
                .collect(toImmutableList()));
  }

  @Override
  public List<Deed> legal(State state, Seat seat) {
    List<String> made =
        state.deeds().stream()
            .filter(deed -> deed.seat().equals(seat) && deed.round() == state.round())
            .map(this::decision)
            .toList();
    return Stream.of("roll", "low", "high")
        .filter(
            what -> !what.equals("roll") || state.round() % state.size().seats() == seat.number())
        .map(what -> new Deed(seat, what, state.round()))
        .filter(deed -> !made.contains(decision(deed)))
        .toList();
  }

  @Override
  public Step<State, Deed> step(State state, Seat seat, Deed deed) {
    checkState(!state.size().buggy(), "a bug in the game");
    return Step.accepted(new State(state.size(), state.deeds().plus(deed)), List.of(deed));
  }

  @Override
  public Integer view(State state, Seat seat) {
    return state.round();
  }

  @Override
  public Optional<Deed> shown(Deed deed, Seat seat) {
    return Optional.of(deed).filter(shown -> shown.what().equals("roll"));
  }

  @Override
  public State withOtherSecrets(State state, Seat seat, Rng rng) {
    return state;
  }

  @Override
  public String write(Deed deed) {
    return deed.what();
  }

  @Override
  public String decision(Deed deed) {
    return deed.what().equals("roll") ? "turn" : "bid-" + deed.round();
  }

  @Override
  public ImmutableMap<String, Bot<Integer, Deed>> bots() {
    return ImmutableMap.of(
        "random", Bot.random(),
        "cautious", (view, legal, rng) -> legal.get(0),
        "bold", (view, legal, rng) -> legal.get(legal.size() - 1));
  }
}
