package dev.azar.kernel;

import static dev.azar.kernel.BrokenLawException.same;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.function.Supplier;

/**
 * The secrecy law, for one state and one observer.
 *
 * <p>A step may rightly reveal a secret, and then the observer's next view shows it. So events are
 * held to the views: two steps that leave the observer the same view must show it the same events.
 */
record SecrecyCheck<S, A, E, V>(Game<?, S, A, E, V> game, S state, Seat observer) {
  private static final int MOST_TRIED = 8;

  void check(List<Seat> seats, List<A> probes, Rng rng) {
    Rules<S, A, E, V> rules = game.rules();
    S twin = game.withOtherSecrets(state, observer, rng);
    require(same(rules.view(state, observer), rules.view(twin, observer)), () -> "its view");
    require(same(rules.turn(state), rules.turn(twin)), () -> "whose turn it is");
    if (!game.legalityBetraysSecrets(state, observer)) {
      require(ids(state).equals(ids(twin)), () -> "its legal actions");
      probes.forEach(probe -> checkRefusal(twin, probe));
    }
    for (Seat actor : seats) {
      List<A> actions = rng.draws().shuffled(rules.legal(state, actor));
      for (A action : Iterables.limit(actions, MOST_TRIED)) {
        Step<S, E> step = step(actor, action);
        checkEvents(step, stepOfTwin(twin, actor, action), action);
        // What another seat chooses can be the secret, as with a sealed bid.
        if (!actor.equals(observer)) {
          checkEvents(step, step(actor, actions.get(0)), action);
        }
      }
    }
  }

  private void checkRefusal(S twin, A action) {
    Step<S, E> real = step(observer, action);
    if (real instanceof Step.Refused) {
      require(
          real.equals(stepOfTwin(twin, observer, action)),
          () -> "the refusal of \"" + game.write(action) + "\"");
    }
  }

  private void checkEvents(Step<S, E> real, Step<S, E> other, A action) {
    if (real instanceof Step.Accepted<S, E> one
        && other instanceof Step.Accepted<S, E> two
        && one.events().stream().noneMatch(game::discloses)
        && two.events().stream().noneMatch(game::discloses)
        && same(
            game.rules().view(one.state(), observer), game.rules().view(two.state(), observer))) {
      require(same(shown(one), shown(two)), () -> "the events of \"" + game.write(action) + "\"");
    }
  }

  private Step<S, E> step(Seat seat, A action) {
    return StepChecks.guarded(
        state,
        from -> game.rules().step(from, seat, action),
        Law.LEGALITY,
        () -> StepChecks.name(seat, game.write(action)));
  }

  private Step<S, E> stepOfTwin(S twin, Seat seat, A action) {
    return StepChecks.guarded(
        twin,
        from -> game.rules().step(from, seat, action),
        Law.LEGALITY,
        () -> StepChecks.name(seat, game.write(action)) + ", in a state from withOtherSecrets,");
  }

  private List<E> shown(Step.Accepted<S, E> step) {
    return step.events().stream()
        .flatMap(event -> game.rules().shown(event, observer).stream())
        .toList();
  }

  private List<String> ids(S of) {
    return game.rules().legal(of, observer).stream().map(game::write).toList();
  }

  private void require(boolean holds, Supplier<String> leak) {
    BrokenLawException.unless(
        holds,
        Law.SECRECY,
        () -> "A secret reaches seat " + observer + " through " + leak.get() + ".");
  }
}
