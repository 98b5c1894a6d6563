package dev.azar.bench;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.math.Quantiles;
import java.io.IOException;
import java.util.List;

/**
 * Two whole commands, timed in turn.
 *
 * @param seconds the median time of the first
 * @param ratio the median, over the pairs, of the first's time divided by the other's
 */
record ProcessRace(double seconds, double ratio) {
  /** Each runs once before it is timed, since a launcher may have to build. */
  static ProcessRace of(int pairs, List<String> timed, List<String> peer)
      throws IOException, InterruptedException {
    secondsOf(timed);
    secondsOf(peer);
    double[] seconds = new double[pairs];
    double[] ratios = new double[pairs];
    for (int pair = 0; pair < pairs; pair++) {
      seconds[pair] = secondsOf(timed);
      ratios[pair] = seconds[pair] / secondsOf(peer);
    }
    return new ProcessRace(Quantiles.median().compute(seconds), Quantiles.median().compute(ratios));
  }

  private static double secondsOf(List<String> command) throws IOException, InterruptedException {
    long started = System.nanoTime();
    Process process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    process.getOutputStream().close();
    int status = process.waitFor();
    checkState(status == 0, "%s exited with %s", command, status);
    return (System.nanoTime() - started) / 1e9;
  }
}
