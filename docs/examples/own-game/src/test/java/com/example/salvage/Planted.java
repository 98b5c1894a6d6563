package com.example.salvage;

import com.example.salvage.Salvage.Action;
import com.example.salvage.Salvage.Dive;
import com.example.salvage.Salvage.Event;
import com.example.salvage.Salvage.Pack;
import com.example.salvage.Salvage.Sea;
import com.example.salvage.Salvage.View;
import com.example.salvage.SalvageGame.Setup;
import dev.azar.kernel.AsText;
import dev.azar.kernel.Game;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Salvage with room for a fault. Each subclass plants one, and is registered as a game of its own.
 */
public class Planted extends SalvagePlugin {
  /** The step writes into the state that it was given. */
  public static final class MutatedInput extends Planted {
    @Override
    Step<State, Event> step(Salvage rules, State state, Seat seat, Action action) {
      if (action instanceof Dive && rules.legal(state.sea(), seat).contains(action)) {
        state.divers().add(seat);
      }
      return super.step(rules, state, seat, action);
    }
  }

  /** Everyone is told what a diver found. */
  public static final class LeakyEvent extends Planted {
    @Override
    Optional<Event> shown(Salvage rules, Event event, Seat seat) {
      return Optional.of(event);
    }
  }

  /** A bid that is too high is refused with a hint of the worth. */
  public static final class LeakyRefusal extends Planted {
    @Override
    Step<State, Event> step(Salvage rules, State state, Seat seat, Action action) {
      Step<State, Event> step = super.step(rules, state, seat, action);
      return step instanceof Step.Refused<State, Event> refused
              && refused.code().equals("salvage.bad-bid")
          ? Step.refused(refused.code(), "Too much, for a wreck worth " + state.sea().worth() + ".")
          : step;
    }
  }

  /**
   * Dives after the first wreck are counted in a field that is not saved. That takes three actions.
   */
  public static final class LostField extends Planted {
    @Override
    Dives counted(Dives dives, int wreck) {
      return wreck == 1 ? super.counted(dives, wreck) : new Dives(dives.saved(), dives.lost() + 1);
    }
  }

  /** A dive draws the worth anew, and not from the match's generator. */
  public static final class MathRandom extends Planted {
    @Override
    Step<State, Event> step(Salvage rules, State state, Seat seat, Action action) {
      Sea sea = state.sea();
      int worth = action instanceof Dive ? (int) (Math.random() * 1_000_000) : sea.worth();
      Sea redrawn = new Sea(sea.wreck(), worth, sea.crews(), sea.rng());
      return super.step(rules, state.with(redrawn), seat, action);
    }
  }

  record State(Sea sea, List<Seat> divers, Dives dives) {
    State with(Sea other) {
      return new State(other, divers, dives);
    }
  }

  /** Counts of dives, whose stored form has only the first. */
  @AsText
  public record Dives(int saved, int lost) {
    public static Dives parse(String text) {
      return new Dives(Integer.parseInt(text), 0);
    }

    @Override
    public String toString() {
      return Integer.toString(saved);
    }
  }

  Step<State, Event> step(Salvage rules, State state, Seat seat, Action action) {
    Step<Sea, Event> step = rules.step(state.sea(), seat, action);
    if (step instanceof Step.Refused<Sea, Event> refused) {
      return refused.passedOn();
    }
    Dives dives =
        action instanceof Dive ? counted(state.dives(), state.sea().wreck()) : state.dives();
    return Step.accepted(
        new State(step.orThrow().state(), state.divers(), dives), step.orThrow().events());
  }

  Optional<Event> shown(Salvage rules, Event event, Seat seat) {
    return rules.shown(event, seat);
  }

  Dives counted(Dives dives, int wreck) {
    return new Dives(dives.saved() + 1, dives.lost());
  }

  @Override
  public String name() {
    return Names.of(getClass());
  }

  @Override
  public Game<Setup, ?, ?, ?, ?> game(Pack pack) {
    return new Wrapped(this, new SalvageGame(new Salvage(pack)));
  }

  private record Wrapped(Planted fault, SalvageGame game)
      implements Game<Setup, State, Action, Event, View>, Rules<State, Action, Event, View> {
    @Override
    public Rules<State, Action, Event, View> rules() {
      return this;
    }

    @Override
    public RulesId id() {
      return new RulesId(fault.name(), 1);
    }

    @Override
    public int seats(Setup setup) {
      return game.seats(setup);
    }

    @Override
    public State start(Setup setup, Rng seed) {
      return new State(game.start(setup, seed), new ArrayList<>(), new Dives(0, 0));
    }

    @Override
    public State withOtherSecrets(State state, Seat seat, Rng rng) {
      return state.with(game.withOtherSecrets(state.sea(), seat, rng));
    }

    @Override
    public boolean discloses(Event event) {
      return game.discloses(event);
    }

    @Override
    public String write(Action action) {
      return game.write(action);
    }

    @Override
    public Turn turn(State state) {
      return game.rules().turn(state.sea());
    }

    @Override
    public List<Action> legal(State state, Seat seat) {
      return game.rules().legal(state.sea(), seat);
    }

    @Override
    public Step<State, Event> step(State state, Seat seat, Action action) {
      return fault.step(game.rules(), state, seat, action);
    }

    @Override
    public View view(State state, Seat seat) {
      return game.rules().view(state.sea(), seat);
    }

    @Override
    public Optional<Event> shown(Event event, Seat seat) {
      return fault.shown(game.rules(), event, seat);
    }
  }
}
