package dev.azar.bench;

import dev.azar.chess.ChessGame;
import dev.azar.chess.ChessSetup;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Game;
import dev.azar.kernel.Mcts;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import dev.azar.sim.search.InARow;
import dev.azar.sim.text.Figures;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The tree search against a bare loop of random playouts from the opening position. They are
 * compared by plies, since the search's matches have other lengths.
 */
public class TreeSearchBench implements Comparison {
  @Override
  public List<Row> rows(Scores scores) {
    return List.of(
        row("chess", new ChessGame(), ChessSetup.STANDARD, 200, 1, "85%"),
        row("four in a row on bitboards", InARow.FOUR, 2, 1_000, 10, "50%"));
  }

  private static <U, S, A, E, V> Row row(
      String name, Game<U, S, A, E, V> game, U setup, int budget, int decisions, String target) {
    Counted<U, S, A, E, V> counted = new Counted<>(game);
    S start = game.start(setup, Rng.of(1));
    int simulations = budget * decisions;
    Supplier<?> search = () -> search(counted, start, budget, decisions);
    Supplier<?> bare = () -> playouts(counted, start, simulations);
    // Every round does the same work, so one count of the plies serves for all.
    double plies = counted.pliesOf(search) / (double) counted.pliesOf(bare);
    Race race = new Race(simulations, List.of(search, bare));
    return new Row(
        "`mcts:" + budget + "` at " + name,
        Figures.fixed(race.speed(search), 0) + " simulations/s",
        Figures.percent(race.ratio(search, bare) * plies, 0) + " of a bare loop's plies/s",
        target);
  }

  private static <S, A, V> int search(Game<?, S, A, ?, V> game, S start, int budget, int times) {
    Mcts<S, A, V> bot = Mcts.of(game).withBudget(budget);
    V view = game.rules().view(start, Seat.FIRST);
    List<A> legal = game.rules().legal(start, Seat.FIRST);
    int chosen = 0;
    for (int time = 0; time < times; time++) {
      chosen += legal.indexOf(bot.choose(view, legal, Rng.of(time)));
    }
    return chosen;
  }

  private static <S, A> S playouts(Rules<S, A, ?, ?> rules, S start, int count) {
    Draws draws = Rng.of(1).draws();
    S state = start;
    for (int done = 0; done < count; done++) {
      state = start;
      while (rules.turn(state) instanceof Turn.ToAct toAct) {
        Seat seat = toAct.seats().get(0);
        state = rules.step(state, seat, draws.pick(rules.legal(state, seat))).orThrow().state();
      }
    }
    return state;
  }

  /** A game that counts its steps. Both entrants play through it. */
  private static final class Counted<U, S, A, E, V>
      implements Game<U, S, A, E, V>, Rules<S, A, E, V> {
    private final Game<U, S, A, E, V> game;
    private final Rules<S, A, E, V> rules;
    private long plies;

    Counted(Game<U, S, A, E, V> game) {
      this.game = game;
      this.rules = game.rules();
    }

    long pliesOf(Supplier<?> work) {
      plies = 0;
      Object unused = work.get();
      return plies;
    }

    @Override
    public Step<S, E> step(S state, Seat seat, A action) {
      plies++;
      return rules.step(state, seat, action);
    }

    @Override
    public Rules<S, A, E, V> rules() {
      return this;
    }

    @Override
    public int seats(U setup) {
      return game.seats(setup);
    }

    @Override
    public S start(U setup, Rng seed) {
      return game.start(setup, seed);
    }

    @Override
    public S withOtherSecrets(S state, Seat seat, Rng rng) {
      return game.withOtherSecrets(state, seat, rng);
    }

    @Override
    public Optional<S> imagine(V view, Rng rng) {
      return game.imagine(view, rng);
    }

    @Override
    public RulesId id() {
      return rules.id();
    }

    @Override
    public Turn turn(S state) {
      return rules.turn(state);
    }

    @Override
    public List<A> legal(S state, Seat seat) {
      return rules.legal(state, seat);
    }

    @Override
    public V view(S state, Seat seat) {
      return rules.view(state, seat);
    }

    @Override
    public Optional<E> shown(E event, Seat seat) {
      return rules.shown(event, seat);
    }
  }
}
