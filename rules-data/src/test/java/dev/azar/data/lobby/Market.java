package dev.azar.data.lobby;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedSet;
import dev.azar.data.GamePlugin;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Default;
import dev.azar.kernel.Game;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * An outsider's game with a bid beside a turn. In each of three rounds one seat rolls, and every
 * seat makes a sealed bid of 1 or 9, in any order. The highest total wins.
 */
public final class Market implements GamePlugin<NoPack, Market.Size, Market.Size> {
  public record Size(
      @Default("2") int seats, @Default("3") int rounds, @Default("-1") int throwsInRound) {}

  record State(
      Size size,
      int round,
      boolean rolled,
      ImmutableSortedSet<Seat> bid,
      ImmutableList<Integer> totals) {}

  record Deed(String what, int round) {}

  @Override
  public String name() {
    return "market";
  }

  @Override
  public String summary() {
    return "A bid beside a turn.";
  }

  @Override
  public PackType<NoPack> packType() {
    return NoPack.TYPE;
  }

  @Override
  public Class<Size> options() {
    return Size.class;
  }

  @Override
  public Game<Size, ?, ?, ?, ?> game(NoPack pack) {
    return new Played();
  }

  @Override
  public Size setup(NoPack pack, Size options, Rng rng) {
    return options;
  }

  static final class Played
      implements Game<Size, State, Deed, Deed, Integer>, Rules<State, Deed, Deed, Integer> {
    @Override
    public RulesId id() {
      return new RulesId("market", 1);
    }

    @Override
    public Rules<State, Deed, Deed, Integer> rules() {
      return this;
    }

    @Override
    public int seats(Size size) {
      return size.seats();
    }

    @Override
    public State start(Size size, Rng seed) {
      return new State(
          size,
          0,
          false,
          ImmutableSortedSet.of(),
          ImmutableList.copyOf(Collections.nCopies(size.seats(), 0)));
    }

    @Override
    public Turn turn(State state) {
      if (state.round() == state.size().rounds()) {
        return new Turn.Over(
            Outcome.win(
                new Seat(state.totals().indexOf(Collections.max(state.totals()))), "richest"));
      }
      return new Turn.ToAct(
          Seat.upTo(state.size().seats()).stream()
              .filter(seat -> !legal(state, seat).isEmpty())
              .collect(toImmutableList()));
    }

    @Override
    public List<Deed> legal(State state, Seat seat) {
      List<Deed> legal = new ArrayList<>();
      if (!state.rolled() && state.round() % state.size().seats() == seat.number()) {
        legal.add(new Deed("roll", state.round()));
      }
      if (!state.bid().contains(seat)) {
        legal.add(new Deed("low", state.round()));
        legal.add(new Deed("high", state.round()));
      }
      return legal;
    }

    @Override
    public Step<State, Deed> step(State state, Seat seat, Deed deed) {
      if (state.round() == state.size().throwsInRound()) {
        throw new IllegalStateException("a bug in the game");
      }
      boolean roll = deed.what().equals("roll");
      List<Integer> totals = new ArrayList<>(state.totals());
      SortedSet<Seat> bid = new TreeSet<>(state.bid());
      if (!roll) {
        bid.add(seat);
        totals.set(seat.number(), totals.get(seat.number()) + (deed.what().equals("high") ? 9 : 1));
      }
      boolean rolled = roll || state.rolled();
      return Step.accepted(
          rolled && bid.size() == totals.size()
              ? new State(
                  state.size(),
                  state.round() + 1,
                  false,
                  ImmutableSortedSet.of(),
                  ImmutableList.copyOf(totals))
              : new State(
                  state.size(),
                  state.round(),
                  rolled,
                  ImmutableSortedSet.copyOf(bid),
                  ImmutableList.copyOf(totals)),
          List.of(deed));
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
}
