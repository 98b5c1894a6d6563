package dev.azar.kernel;

import static dev.azar.kernel.BrokenLawException.same;

import com.google.common.collect.Iterables;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Checks the secrecy law on one state. For each observer, the game supplies a twin of the state
 * that has other secrets, and the observer must be unable to tell the two apart.
 *
 * <p>A step may rightly reveal a secret, and then the observer's next view shows it. Events are
 * therefore compared only when two steps leave the observer with the same view.
 *
 * <p>Any seat may also watch as a spectator, so what a spectator sees counts as seen by each.
 */
final class SecrecyCheck<S, A, E, V> {
  private static final int MOST_TRIED = 8;

  private final Game<?, S, A, E, V> game;
  private final Rules<S, A, E, V> rules;
  private final S state;
  private final List<Seat> seats;
  private final Laws.Watcher watcher;

  /** The watcher hears of an excused step once, however many observers tried it. */
  private final Set<Played> excused = new LinkedHashSet<>();

  SecrecyCheck(Game<?, S, A, E, V> game, S state, List<Seat> seats, Laws.Watcher watcher) {
    this.game = game;
    this.rules = game.rules();
    this.state = state;
    this.seats = seats;
    this.watcher = watcher;
  }

  /**
   * Checks what one seat can see.
   *
   * @param probes actions that may be illegal, whose refusals are compared
   */
  void check(Seat observer, List<A> probes, Rng rng) {
    V view = rules.view(state, observer);
    require(!Fingerprint.holdsRng(view), observer, () -> "its view, which holds an Rng");
    S twin = game.withOtherSecrets(state, observer, rng);
    require(same(view, rules.view(twin, observer)), observer, () -> "its view");
    require(same(rules.turn(state), rules.turn(twin)), observer, () -> "whose turn it is");
    game.spectator().ifPresent(spectator -> checkSpectatorView(spectator, twin, observer));
    boolean legalityExcused = game.legalityBetraysSecrets(state, observer);
    if (!legalityExcused) {
      require(
          ids(state, observer).equals(ids(twin, observer)), observer, () -> "its legal actions");
      probes.forEach(probe -> checkRefusal(twin, observer, probe));
    }
    for (Seat actor : seats) {
      List<A> actions = rng.draws().shuffled(rules.legal(state, actor));
      for (A action : Iterables.limit(actions, MOST_TRIED)) {
        Step<S, E> step = step(actor, action);
        checkEvents(step, stepOfTwin(twin, actor, action), observer, actor, action);
        // What another seat chooses can be the secret, as with a sealed bid.
        if (!actor.equals(observer)) {
          checkEvents(step, step(actor, actions.get(0)), observer, actor, action);
        }
      }
    }
    boolean beyondRng = !Fingerprint.sameButForRngs(state, twin);
    watcher.checkedSecrecy(
        new Laws.SecrecyTrial(beyondRng || !same(state, twin), beyondRng, legalityExcused));
  }

  /** An {@link Rng} foretells every draw, so not even an event that discloses may show one. */
  static <E> void checkNoRngIsShown(
      Game<?, ?, ?, E, ?> game, List<E> events, List<Seat> seats, Supplier<String> action) {
    for (Seat observer : seats) {
      require(
          !Fingerprint.holdsRng(shown(game.rules(), events, observer)),
          observer,
          () -> "the events of \"" + action.get() + "\", which hold an Rng");
    }
    require(
        !Fingerprint.holdsRng(watched(game, events)),
        Seat.FIRST,
        () -> "a spectator's events of \"" + action.get() + "\", which hold an Rng");
  }

  private void checkSpectatorView(Spectator<S, E, ?> spectator, S twin, Seat observer) {
    Object view = spectator.view().apply(state);
    require(!Fingerprint.holdsRng(view), observer, () -> "a spectator's view, which holds an Rng");
    require(same(view, spectator.view().apply(twin)), observer, () -> "a spectator's view");
  }

  private void checkRefusal(S twin, Seat observer, A action) {
    Step<S, E> real = step(observer, action);
    if (real instanceof Step.Refused) {
      require(
          real.equals(stepOfTwin(twin, observer, action)),
          observer,
          () -> "the refusal of \"" + game.write(action) + "\"");
    }
  }

  private void checkEvents(Step<S, E> real, Step<S, E> other, Seat observer, Seat actor, A action) {
    if (!(real instanceof Step.Accepted<S, E> one && other instanceof Step.Accepted<S, E> two)) {
      return;
    }
    List<E> disclosing =
        Stream.concat(one.events().stream(), two.events().stream())
            .filter(game::discloses)
            .toList();
    if (!disclosing.isEmpty()) {
      if (excused.add(new Played(actor, game.write(action)))) {
        watcher.excused(disclosing);
      }
    } else if (same(rules.view(one.state(), observer), rules.view(two.state(), observer))) {
      require(
          same(shown(rules, one.events(), observer), shown(rules, two.events(), observer)),
          observer,
          () -> "the events of \"" + game.write(action) + "\"");
      require(
          same(watched(game, one.events()), watched(game, two.events())),
          observer,
          () -> "a spectator's events of \"" + game.write(action) + "\"");
    }
  }

  private Step<S, E> step(Seat seat, A action) {
    return StepChecks.guarded(
        state,
        from -> rules.step(from, seat, action),
        Law.LEGALITY,
        () -> StepChecks.name(seat, game.write(action)));
  }

  private Step<S, E> stepOfTwin(S twin, Seat seat, A action) {
    return StepChecks.guarded(
        twin,
        from -> rules.step(from, seat, action),
        Law.LEGALITY,
        () -> StepChecks.name(seat, game.write(action)) + ", in a state from withOtherSecrets,");
  }

  private List<String> ids(S of, Seat seat) {
    return rules.legal(of, seat).stream().map(game::write).toList();
  }

  private static <E> List<E> shown(Rules<?, ?, E, ?> rules, List<E> events, Seat observer) {
    return events.stream().flatMap(event -> rules.shown(event, observer).stream()).toList();
  }

  private static <E> List<E> watched(Game<?, ?, ?, E, ?> game, List<E> events) {
    return game.spectator().<List<E>>map(spectator -> spectator.shownOf(events)).orElse(List.of());
  }

  private static void require(boolean holds, Seat observer, Supplier<String> leak) {
    BrokenLawException.unless(
        holds,
        Law.SECRECY,
        () -> "A secret reaches seat " + observer + " through " + leak.get() + ".");
  }
}
