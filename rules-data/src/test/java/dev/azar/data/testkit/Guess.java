package dev.azar.data.testkit;

import dev.azar.data.GamePlugin;
import dev.azar.data.LoadedGame;
import dev.azar.data.NoOptions;
import dev.azar.data.pack.NoPack;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.PackType;
import dev.azar.kernel.Game;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Optional;

/** One seat waits twice, and the second wait tells it a hidden number. Tests override a method. */
class Guess
    implements Game<NoOptions, Guess.State, String, Guess.Event, Integer>,
        Rules<Guess.State, String, Guess.Event, Integer>,
        GamePlugin<NoPack, NoOptions, NoOptions> {
  record State(int waits, int hidden, Rng rng) {}

  sealed interface Event {}

  record Waited() implements Event {}

  record Told(int number) implements Event {}

  LoadedGame loaded() {
    return LoadedGame.of(this, PackChoice.DEFAULT);
  }

  @Override
  public String name() {
    return "guess";
  }

  @Override
  public String summary() {
    return "A hidden number.";
  }

  @Override
  public PackType<NoPack> packType() {
    return NoPack.TYPE;
  }

  @Override
  public Class<NoOptions> options() {
    return NoOptions.class;
  }

  @Override
  public Guess game(NoPack pack) {
    return this;
  }

  @Override
  public NoOptions setup(NoPack pack, NoOptions options, Rng seed) {
    return options;
  }

  @Override
  public Guess rules() {
    return this;
  }

  @Override
  public int seats(NoOptions setup) {
    return 1;
  }

  @Override
  public State start(NoOptions setup, Rng seed) {
    return new State(0, seed.draws().below(10), seed);
  }

  @Override
  public State withOtherSecrets(State state, Seat seat, Rng rng) {
    return new State(state.waits(), state.hidden() + 1, rng);
  }

  @Override
  public boolean discloses(Event event) {
    return event instanceof Told;
  }

  @Override
  public RulesId id() {
    return new RulesId("guess", 1);
  }

  @Override
  public Turn turn(State state) {
    return state.waits() < 2 ? Turn.of(Seat.FIRST) : new Turn.Over(Outcome.noWinner("told"));
  }

  @Override
  public List<String> legal(State state, Seat seat) {
    return turn(state).awaits(seat) ? List.of("wait") : List.of();
  }

  @Override
  public Step<State, Event> step(State state, Seat seat, String action) {
    if (!turn(state).awaits(seat)) {
      return Step.outOfTurn(turn(state));
    }
    return Step.accepted(
        new State(state.waits() + 1, state.hidden(), state.rng()),
        List.of(state.waits() == 0 ? new Waited() : new Told(state.hidden())));
  }

  @Override
  public Integer view(State state, Seat seat) {
    return state.waits();
  }

  @Override
  public Optional<Event> shown(Event event, Seat seat) {
    return Optional.of(event);
  }
}
