package dev.azar.sim.internal.output;

import dev.azar.kernel.Game;
import dev.azar.kernel.Match;
import dev.azar.kernel.Played;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.Step;
import dev.azar.kernel.World;
import java.util.List;
import java.util.function.Consumer;

/** Finds the events of a trial that offers only its replay, by playing that again. */
public final class KeptSteps {
  private KeptSteps() {}

  public static <U, S, A, E, V> void ofMatch(
      Game<U, S, A, E, V> game, U setup, Rng seed, List<Played> actions, Consumer<TrialStep> out) {
    Rules<S, A, E, V> rules = game.rules();
    S state = game.start(setup, seed);
    for (Played played : actions) {
      if (played.action().equals(Match.CONCEDE)) {
        return;
      }
      S before = state;
      A action =
          rules.legal(before, played.seat()).stream()
              .filter(legal -> game.write(legal).equals(played.action()))
              .findFirst()
              .or(() -> game.read(played.action(), rules.view(before, played.seat())))
              .orElseThrow(() -> new IllegalStateException(played + " is not a legal action"));
      Step.Accepted<S, E> step = rules.step(before, played.seat(), action).orThrow();
      out.accept(new TrialStep.InGame<>(game, played.seat(), action, step.events()));
      state = step.state();
    }
  }

  public static <U, S, C, E> void ofRun(
      World<U, S, C, E> world,
      U setup,
      Rng seed,
      List<World.Timed<C>> commands,
      Consumer<TrialStep> out) {
    S state = world.start(setup, seed);
    for (World.Timed<C> next : commands) {
      List<E> events = List.of();
      if (world.machine().step(state, next.command(), next.atMillis())
          instanceof Step.Accepted<S, E> step) {
        state = step.state();
        events = step.events();
      }
      out.accept(new TrialStep.InWorld<>(world, next.atMillis(), next.command(), events));
    }
  }
}
