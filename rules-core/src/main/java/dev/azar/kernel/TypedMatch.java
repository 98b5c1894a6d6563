package dev.azar.kernel;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** One state of a typed game and the events that led to it, handled by text for {@link Match}. */
record TypedMatch<U, S, A, E, V>(
    Game<U, S, A, E, V> game, U setup, S state, ImmutableList<E> events) {
  private static final Rng.Label PERSON = Rng.label("kernel.person");
  private static final int LONGEST_ECHO = 40;

  static <U, S, A, E, V> TypedMatch<U, S, A, E, V> start(
      Game<U, S, A, E, V> game, U setup, Rng seed) {
    return new TypedMatch<>(game, setup, game.start(setup, seed), ImmutableList.of());
  }

  static <U, S, A, E, V> TypedMatch<U, S, A, E, V> resume(
      Game<U, S, A, E, V> game, SavedMatch saved, Codec codec) {
    return new TypedMatch<>(
        game,
        GameTypes.readSetup(game, codec, saved.setup()),
        GameTypes.readState(game, codec, saved.state()),
        ImmutableList.of());
  }

  /** Starts again, with each of these seats that was a program's turned into a person's. */
  Optional<TypedMatch<U, S, A, E, V>> withPeopleIn(List<Seat> people, Rng seed) {
    Optional<U> fair = Optional.of(setup);
    for (Seat seat : people) {
      if (fair.isPresent() && game.isProgramSeat(fair.get(), seat)) {
        fair = game.withPersonIn(fair.get(), seat, seed.fork(PERSON).fork(seat.number()));
      }
    }
    return fair.filter(next -> people.stream().noneMatch(seat -> game.isProgramSeat(next, seat)))
        .map(next -> start(game, next, seed));
  }

  boolean isProgramSeat(Seat seat) {
    return game.isProgramSeat(setup, seat);
  }

  int seats() {
    return game.seats(setup);
  }

  Turn turn() {
    return game.rules().turn(state);
  }

  V view(Seat seat) {
    return game.rules().view(state, seat);
  }

  ImmutableList<String> legal(Seat seat) {
    return game.rules().legal(state, seat).stream().map(game::write).collect(toImmutableList());
  }

  /** Applies an action. The one event of the step is that action under its stable id. */
  Step<TypedMatch<U, S, A, E, V>, Played> play(Seat seat, String text) {
    Optional<A> action = read(seat, text);
    if (action.isEmpty()) {
      String echo = Ascii.truncate(text, LONGEST_ECHO, "...");
      return Step.refused("match.no-such-action", "\"" + echo + "\" is not a legal action now.");
    }
    Step<S, E> step = game.rules().step(state, seat, action.get());
    if (step instanceof Step.Refused<S, E> refused) {
      return refused.passedOn();
    }
    return Step.accepted(
        new TypedMatch<>(game, setup, step.orThrow().state(), step.orThrow().events()),
        ImmutableList.of(new Played(seat, game.write(action.get()))));
  }

  private Optional<A> read(Seat seat, String text) {
    return game.rules().legal(state, seat).stream()
        .filter(action -> game.write(action).equals(text))
        .findFirst()
        .or(() -> game.read(text, view(seat)));
  }

  TypedMatch<U, S, A, E, V> withoutEvents() {
    return new TypedMatch<>(game, setup, state, ImmutableList.of());
  }

  ImmutableList<E> shown(Seat seat) {
    return events.stream()
        .flatMap(event -> game.rules().shown(event, seat).stream())
        .collect(toImmutableList());
  }

  Object spectatorView() {
    return spectator().view().apply(state);
  }

  ImmutableList<E> shownToSpectators() {
    return spectator().shownOf(events);
  }

  private Spectator<S, E, ?> spectator() {
    return game.spectator()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    game.rules().id().name() + " has no view for spectators"));
  }

  ImmutableList<String> tell(Optional<Seat> seat) {
    return seat.map(reader -> game.narrate(shown(reader), view(reader)).stream())
        .orElseGet(() -> events.stream().map(game::tell))
        .filter(sentence -> !sentence.isEmpty())
        .collect(toImmutableList());
  }

  ImmutableList<String> tell(Audience audience) {
    List<E> known = audience.seat().map(this::shown).orElse(events);
    return game
        .presenter(setup, audience)
        .narrate(known, view(audience.seat().orElse(Seat.FIRST)))
        .stream()
        .filter(sentence -> !sentence.isEmpty())
        .collect(toImmutableList());
  }

  String seatName(Seat seat, Words words) {
    return game.seatName(setup, seat, words);
  }

  boolean announcedSave() {
    return events.stream().anyMatch(game::announcesSave);
  }

  String draw(Seat seat) {
    return game.draw(view(seat));
  }

  String draw(Seat seat, Audience audience) {
    return game.presenter(setup, audience).draw(view(seat));
  }

  ImmutableMap<String, String> explain(Seat seat) {
    V view = view(seat);
    return game.rules().legal(state, seat).stream()
        .collect(toImmutableMap(game::write, action -> game.explain(action, view)));
  }

  ImmutableMap<String, String> explain(Seat seat, Audience audience) {
    V view = view(seat);
    Presenter<A, E, V> presenter = game.presenter(setup, audience);
    return game.rules().legal(state, seat).stream()
        .collect(toImmutableMap(game::write, action -> presenter.explain(action, view)));
  }

  Optional<String> answer(Seat seat, Audience audience, String line) {
    return game.presenter(setup, audience).answer(line, view(seat));
  }

  ImmutableList<String> questions(Seat seat, Audience audience) {
    return ImmutableList.copyOf(game.presenter(setup, audience).questions(view(seat)));
  }

  ImmutableList<String> actionsIn(Seat seat, Audience audience, String line) {
    return ImmutableList.copyOf(game.presenter(setup, audience).actionsIn(line, view(seat)));
  }

  UnaryOperator<String> spelling(Seat seat, Audience audience) {
    V view = view(seat);
    Presenter<A, E, V> presenter = game.presenter(setup, audience);
    return id -> presenter.spelled(id, view);
  }

  void checkBot(String name) {
    Bots.named(game, setup, name);
  }

  String defaultBot(Seat seat) {
    return game.defaultBot(setup, seat);
  }

  ImmutableSet<String> decisions(Seat seat) {
    return game.rules().legal(state, seat).stream().map(game::decision).collect(toImmutableSet());
  }

  String suggest(Seat seat, BotSettings settings, Optional<String> decision, Rng rng) {
    Bot<V, A> bot = settings.in(game);
    List<A> legal = game.rules().legal(state, seat);
    if (decision.isPresent()) {
      legal =
          legal.stream().filter(action -> game.decision(action).equals(decision.get())).toList();
    }
    return game.write(bot.choose(view(seat), legal, rng));
  }
}
