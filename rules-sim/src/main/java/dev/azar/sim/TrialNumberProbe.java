package dev.azar.sim;

import com.google.common.primitives.Longs;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;

/**
 * Finds out whether a scenario's trials depend on their numbers, by playing a few on the same luck
 * under two numbers. The runner cannot shuffle the numbers for such a scenario, because it may also
 * use them to index a table or to pick the first few trials.
 */
final class TrialNumberProbe {
  private static final int MOST_PAIRS = 16;

  /** A slow scenario gets fewer pairs, so that they cost a small part of its usual run. */
  private static final int USUAL_TRIALS_PER_PAIR = 50;

  private TrialNumberProbe() {}

  /** It uses only numbers that a run of the usual length would use. */
  static boolean findsDependence(Experiment experiment, long usualTrials) {
    long pairs = Longs.constrainToRange(usualTrials / USUAL_TRIALS_PER_PAIR, 1, MOST_PAIRS);
    int numbers = (int) Longs.constrainToRange(usualTrials, 1, Integer.MAX_VALUE);
    Draws draws = Rng.of(0).draws();
    try {
      for (int pair = 0; pair < pairs; pair++) {
        Rng luck = Rng.of(0).fork(pair);
        if (!play(experiment, pair, luck).equals(play(experiment, draws.below(numbers), luck))) {
          return true;
        }
      }
      return false;
    } catch (TrialFailedException notAmongTheTrialsAskedFor) {
      return false;
    }
  }

  private static Object play(Experiment experiment, long number, Rng luck) {
    Recorder recorder = new Recorder(experiment.layout(), false);
    Tally tally = new Tally(experiment.layout());
    experiment.runTrial(number, luck, recorder);
    recorder.commit(0, tally);
    return tally.totals();
  }
}
