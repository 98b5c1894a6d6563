package dev.azar.kernel;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Collects what a viewer was shown by the latest steps of a match. */
final class CatchUp {
  private CatchUp() {}

  /**
   * Walks back from the latest step. A save holds no events, so for the steps before a resume the
   * match is played again.
   */
  static ImmutableList<ShownStep> since(
      Match latest,
      int lastSeen,
      Function<Match, ImmutableList<String>> shown,
      Supplier<Replayed> playedAgain) {
    ImmutableList.Builder<ShownStep> newestFirst = ImmutableList.builder();
    Match match = latest;
    while (match.nextStep() - 1 > Math.max(0, lastSeen)) {
      Optional<Match> before = match.undo();
      if (before.isEmpty()) {
        Replayed again = playedAgain.get();
        checkState(
            again.divergence().isEmpty(),
            "the match no longer plays as it did: %s",
            again.divergence());
        return since(again.match(), lastSeen, shown, playedAgain);
      }
      newestFirst.add(new ShownStep(match.nextStep() - 1, shown.apply(match)));
      match = before.get();
    }
    return newestFirst.build().reverse();
  }
}
