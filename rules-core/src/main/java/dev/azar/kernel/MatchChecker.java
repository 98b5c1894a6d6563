package dev.azar.kernel;

import static dev.azar.kernel.BrokenLawException.same;
import static dev.azar.kernel.BrokenLawException.unless;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Plays one match, and checks the laws on every state along the way. It is used only once. */
final class MatchChecker<U, S, A, E, V> {
  private static final Rng.Label PROBES = Rng.label("kernel.laws");
  private static final Rng.Label IMAGINED = Rng.label("kernel.laws.imagined");
  private static final int MOST_TRIED = 24;

  /** Picks the next action, or ends the walk. */
  interface ActionPicker {
    Optional<Played> next(int step, List<Played> legal);
  }

  private final Game<U, S, A, E, V> game;
  private final Rules<S, A, E, V> rules;
  private final U setup;
  private final List<Seat> seats;
  private final Codec codec;
  private final Rng seed;
  private final Laws.Watcher watcher;
  private final List<Played> played = new ArrayList<>();

  /**
   * The actions that were legal earlier. They serve as examples of actions that may be illegal now.
   */
  private final Map<String, A> met = new LinkedHashMap<>();

  MatchChecker(Game<U, S, A, E, V> game, U setup, Codec codec, Rng seed, Laws.Watcher watcher) {
    this.game = game;
    this.rules = game.rules();
    this.setup = setup;
    this.seats = Seat.upTo(game.seats(setup));
    this.codec = codec;
    this.seed = seed;
    this.watcher = watcher;
  }

  Optional<Violation> walk(ActionPicker picker) {
    try {
      S state = StepChecks.started(() -> game.start(setup, seed));
      while (true) {
        Map<Played, A> legal = examine(state);
        Optional<Played> next =
            legal.isEmpty()
                ? Optional.empty()
                : picker.next(played.size(), ImmutableList.copyOf(legal.keySet()));
        if (next.isEmpty()) {
          checkEveryStep(state, legal);
          watcher.matchChecked(legal.isEmpty());
          return Optional.empty();
        }
        A action = requireNonNull(legal.get(next.get()));
        Step<S, E> step = checkedStep(state, reloaded(state), next.get().seat(), action);
        played.add(next.get());
        state = step.orThrow().state();
      }
    } catch (BrokenLawException broken) {
      return Optional.of(broken.after(played));
    }
  }

  /** Checks the laws on one state, and returns the legal actions of every seat. */
  private Map<Played, A> examine(S state) {
    Rng rng = seed.fork(PROBES).fork(played.size());
    Turn turn = rules.turn(state);
    S loaded = reloaded(state);
    Map<Played, A> all = new LinkedHashMap<>();
    for (Seat seat : seats) {
      List<A> legal = rules.legal(state, seat);
      unless(
          !turn.awaits(seat) || !legal.isEmpty(),
          Law.PROGRESS,
          () -> "Seat " + seat + " is to act but has no legal action.");
      unless(
          turn.awaits(seat) || legal.isEmpty(),
          Law.LEGALITY,
          () -> "Seat " + seat + " is not to act but has legal actions.");
      for (A action : legal) {
        String id = game.write(action);
        unless(
            !id.equals(Match.CONCEDE),
            Law.LEGALITY,
            () -> "A legal action has the id \"" + id + "\", which a match keeps for itself.");
        unless(
            all.put(new Played(seat, id), action) == null,
            Law.LEGALITY,
            () -> "Two legal actions have the same id, \"" + id + "\".");
        met.put(id, action);
      }
      some(legal, rng).forEach(action -> checkedStep(state, loaded, seat, action));
    }
    unless(
        !all.isEmpty() || turn instanceof Turn.Over,
        Law.PROGRESS,
        () -> "The match waits for a seat that it does not have.");
    List<A> probes = some(met.values(), rng);
    SecrecyCheck<S, A, E, V> secrecy = new SecrecyCheck<>(game, state, seats, watcher);
    for (Seat seat : seats) {
      checkOthersAreRefused(state, seat, probes, all.keySet());
      secrecy.check(seat, probes, rng.fork(seat.number()));
    }
    for (Seat seat : seats) {
      Rng fresh = rng.fork(IMAGINED).fork(seat.number());
      watcher.checkedImagination(ImaginationCheck.check(game, state, seat, seats, fresh));
    }
    if (turn instanceof Turn.ToAct toAct && toAct.seats().size() > 1) {
      checkArrivalOrder(state, rng.draws().shuffled(toAct.seats()), rng.draws());
    }
    return all;
  }

  /**
   * Tries every legal action of the last state, not just a sample. A violation omits the action
   * that broke the law, since a replay could not record it, so this is what finds the fault again.
   */
  private void checkEveryStep(S state, Map<Played, A> legal) {
    S loaded = reloaded(state);
    legal.forEach((each, action) -> checkedStep(state, loaded, each.seat(), action));
  }

  @CanIgnoreReturnValue
  private Step<S, E> checkedStep(S state, S loaded, Seat seat, A action) {
    Step<S, E> step = pureStep(state, seat, action);
    if (step instanceof Step.Refused<S, E> refused) {
      throw new BrokenLawException(
          Law.LEGALITY, name(seat, action) + " is listed but refused: " + refused.reason());
    }
    StepChecks.repeats(
        step, state, loaded, from -> rules.step(from, seat, action), () -> name(seat, action));
    SecrecyCheck.checkNoRngIsShown(game, step.orThrow().events(), seats, () -> game.write(action));
    watcher.checked(action, step.orThrow().events());
    return step;
  }

  private Step<S, E> pureStep(S state, Seat seat, A action) {
    return StepChecks.pure(
        state, from -> rules.step(from, seat, action), Law.LEGALITY, () -> name(seat, action));
  }

  private void checkOthersAreRefused(S state, Seat seat, List<A> probes, Set<Played> legal) {
    for (A action : probes) {
      if (!legal.contains(new Played(seat, game.write(action)))) {
        unless(
            pureStep(state, seat, action) instanceof Step.Refused,
            Law.LEGALITY,
            () -> name(seat, action) + " is accepted but not listed.");
      }
    }
  }

  private S reloaded(S state) {
    return StepChecks.reloaded(
        "state", state, codec, text -> GameTypes.readState(game, codec, text));
  }

  private void checkArrivalOrder(S state, List<Seat> toAct, Draws draws) {
    Seat one = toAct.get(0);
    Seat other = toAct.get(1);
    A first = draws.pick(rules.legal(state, one));
    A second = draws.pick(rules.legal(state, other));
    Optional<S> forwards = after(state, one, first).flatMap(next -> after(next, other, second));
    Optional<S> backwards = after(state, other, second).flatMap(next -> after(next, one, first));
    unless(
        same(forwards, backwards),
        Law.SIMULTANEITY,
        () ->
            "It matters whether "
                + name(one, first)
                + " comes before "
                + name(other, second)
                + ".");
  }

  private Optional<S> after(S state, Seat seat, A action) {
    return pureStep(state, seat, action) instanceof Step.Accepted
        ? Optional.of(checkedStep(state, state, seat, action).orThrow().state())
        : Optional.empty();
  }

  private List<A> some(Collection<A> actions, Rng rng) {
    return rng.draws().shuffled(actions).subList(0, Math.min(MOST_TRIED, actions.size()));
  }

  private String name(Seat seat, A action) {
    return StepChecks.name(seat, game.write(action));
  }
}
