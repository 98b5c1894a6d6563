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

  /** How a violation speaks of an action. */
  static String name(Seat seat, String action) {
    return "\"" + action + "\" by seat " + seat;
  }

  /** The first state, which must be the same each time. */
  static <S> S started(Supplier<S> start) {
    S state = start.get();
    unless(same(state, start.get()), Law.DETERMINISM, () -> "Two starts from one seed differ.");
    return state;
  }

  /** A state or a command after it has been saved and loaded, which must not change it. */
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

  /** A step, which must not throw. */
  static <S, E> Step<S, E> guarded(
      S state, Function<S, Step<S, E>> rule, Law ifThrown, Supplier<String> name) {
    try {
      return rule.apply(state);
    } catch (RuntimeException e) {
      throw new BrokenLawException(ifThrown, name.get() + " throws " + e);
    }
  }

  /** A step, which must neither throw nor change its input. */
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

  /** The step must come out the same a second time, and from the state as it was loaded. */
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
