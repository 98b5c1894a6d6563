package dev.azar.kernel;

import static dev.azar.kernel.BrokenLawException.same;
import static dev.azar.kernel.BrokenLawException.unless;

import java.util.List;
import java.util.Optional;

/** Checks that a state which a game imagines from a view gives that view again. */
final class ImaginationCheck {
  private ImaginationCheck() {}

  /**
   * Checks one seat's view, and returns whether the game imagined a state from it. A view need not
   * say whose it is, so another seat of the imagined state may be the one that has it.
   */
  static <S, V> boolean check(
      Game<?, S, ?, ?, V> game, S state, Seat seat, List<Seat> seats, Rng rng) {
    Rules<S, ?, ?, V> rules = game.rules();
    V view = rules.view(state, seat);
    Optional<S> imagined = game.imagine(view, rng);
    if (imagined.isEmpty()) {
      return false;
    }
    String subject = "The state that imagine made from seat " + seat + "'s view ";
    unless(
        game.imagine(view, rng).filter(again -> same(again, imagined.get())).isPresent(),
        Law.DETERMINISM,
        () -> subject + "is another the second time. Draw only from the Rng that it is given.");
    List<Seat> holders =
        seats.stream().filter(each -> same(view, rules.view(imagined.get(), each))).toList();
    unless(
        !holders.isEmpty(),
        Law.IMAGINATION,
        () ->
            (subject + "gives another view.\n  real:     " + view)
                + ("\n  imagined: " + rules.view(imagined.get(), seat)));
    unless(
        !rules.turn(state).awaits(seat)
            || holders.stream().anyMatch(rules.turn(imagined.get())::awaits),
        Law.IMAGINATION,
        () -> subject + "does not wait for that seat to act, as the real one does.");
    return true;
  }
}
