package dev.azar.kernel;

import static dev.azar.kernel.BrokenLawException.same;
import static dev.azar.kernel.BrokenLawException.unless;

import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The checks that the laws of games and of worlds have in common. Each throws {@link
 * BrokenLawException}.
 */
final class StepChecks {
  private StepChecks() {}

  /** Describes an action for the message of a violation. */
  static String name(Seat seat, String action) {
    return "\"" + action + "\" by seat " + seat;
  }

  /** Returns the first state, after checking that two starts give the same one. */
  static <S> S started(Supplier<S> start) {
    S state = start.get();
    unless(same(state, start.get()), Law.DETERMINISM, () -> "Two starts from one seed differ.");
    return state;
  }

  /** Saves and loads a state or a command, and checks that it comes back unchanged. */
  static <T> T reloaded(String what, T value, Codec codec, Function<String, T> load) {
    T loaded;
    try {
      loaded = load.apply(codec.write(value));
    } catch (RuntimeException e) {
      throw new BrokenLawException(
          Law.SAVING, "The " + what + " cannot be saved and loaded: " + e.getMessage());
    }
    unless(same(value, loaded), Law.SAVING, () -> "The loaded " + what + " is not the one saved.");
    return loaded;
  }

  /** Takes a step, and checks that it does not throw. */
  static <S, E> Step<S, E> guarded(
      S state, Function<S, Step<S, E>> rule, Law ifThrown, Supplier<String> name) {
    try {
      return rule.apply(state);
    } catch (RuntimeException e) {
      throw new BrokenLawException(ifThrown, name.get() + " throws " + e);
    }
  }

  /** Takes a step, and checks that it neither throws nor changes its input. */
  static <S, E> Step<S, E> pure(
      S state, Function<S, Step<S, E>> rule, Law ifThrown, Supplier<String> name) {
    String before = Fingerprint.of(state);
    Step<S, E> step = guarded(state, rule, ifThrown, name);
    unless(
        before.equals(Fingerprint.of(state)),
        Law.IMMUTABILITY,
        () -> name.get() + " changes the state that it was given.");
    return step;
  }

  /**
   * Checks that a step comes out the same a second time, and from the state that was saved and
   * loaded.
   */
  static <S, E> void repeats(
      Step<S, E> step, S state, S loaded, Function<S, Step<S, E>> rule, Supplier<String> name) {
    unless(
        same(step, guarded(state, rule, Law.DETERMINISM, () -> name.get() + ", the second time,")),
        Law.DETERMINISM,
        () -> name.get() + " gives another result the second time.");
    unless(
        same(step, guarded(loaded, rule, Law.SAVING, () -> name.get() + ", after loading,")),
        Law.SAVING,
        () -> name.get() + " gives another result after saving and loading.");
  }
}
