package dev.azar.sim.internal.optimize;

import dev.azar.sim.Estimate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Predicts each goal's metric near one point, by a weighted ridge regression on the samples around
 * it. It pools many short runs, none of which says much alone.
 */
final class LocalModel {
  private static final int SAMPLES_PER_TERM = 6;
  private static final int SWEEPS = 60;

  private final List<Setting> settings;
  private final List<Goal> goals;
  private final List<Integer> centre;
  private final int terms;
  private final double[][] coefficients;

  private record Neighbour(Sample sample, double squaredDistance) {}

  LocalModel(List<Setting> settings, List<Goal> goals, List<Sample> samples, List<Integer> centre) {
    this.settings = settings;
    this.goals = goals;
    this.centre = centre;
    this.terms =
        1 + settings.stream().mapToInt(setting -> setting.ordered() ? 1 : setting.size()).sum();
    List<Neighbour> near =
        samples.stream()
            .map(this::neighbour)
            .sorted(Comparator.comparingDouble(Neighbour::squaredDistance))
            .limit((long) SAMPLES_PER_TERM * terms + 10)
            .toList();
    this.coefficients = new double[goals.size()][];
    Arrays.setAll(coefficients, goal -> fit(goal, near));
  }

  /** Returns the sum of the squared misses that it expects at a point. */
  double loss(List<Integer> point) {
    double[] at = termsAt(point);
    double loss = 0;
    for (int goal = 0; goal < goals.size(); goal++) {
      double miss = goals.get(goal).miss(dot(coefficients[goal], at) * goals.get(goal).scale());
      loss += miss * miss;
    }
    return loss;
  }

  private double[] fit(int index, List<Neighbour> near) {
    Goal goal = goals.get(index);
    double[] values =
        near.stream()
            .flatMap(each -> each.sample().found().get(index).stream())
            .mapToDouble(found -> found.value() / goal.scale())
            .sorted()
            .toArray();
    double[] solution = new double[terms];
    if (values.length == 0) {
      return solution;
    }
    double spread = 1 + values[values.length - 1] - values[0];
    double[][] normal = new double[terms][terms];
    double[] right = new double[terms];
    for (Neighbour each : near) {
      Optional<Estimate> found = each.sample().found().get(index);
      if (found.isPresent()) {
        // A sample errs by chance, and by the curvature that a plane leaves out, which grows with
        // distance.
        double[] at = termsAt(each.sample().point());
        double error = goal.error(found.get());
        double bend = spread * each.squaredDistance();
        double weight = 1 / (0.01 + error * error + bend * bend);
        for (int row = 0; row < terms; row++) {
          right[row] += weight * at[row] * found.get().value() / goal.scale();
          for (int column = 0; column < terms; column++) {
            normal[row][column] += weight * at[row] * at[column];
          }
        }
      }
    }
    for (int row = 1; row < terms; row++) {
      normal[row][row] += 1 / (4 * spread * spread);
    }
    // Gauss and Seidel's method converges here, because the matrix is positive definite.
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (int row = 0; row < terms; row++) {
        solution[row] += (right[row] - dot(normal[row], solution)) / normal[row][row];
      }
    }
    return solution;
  }

  private Neighbour neighbour(Sample sample) {
    double[] at = termsAt(sample.point());
    return new Neighbour(sample, dot(at, at) - 1);
  }

  /**
   * Returns a constant, a share of its range for each number, and a 0 or 1 for each other choice
   * than the centre's.
   */
  private double[] termsAt(List<Integer> point) {
    double[] at = new double[terms];
    at[0] = 1;
    int next = 1;
    for (int i = 0; i < settings.size(); i++) {
      Setting setting = settings.get(i);
      int place = point.get(i);
      if (setting.ordered()) {
        at[next++] = (place - centre.get(i)) / (setting.size() - 1.0);
      } else {
        at[next + place] = setting.gap(place, centre.get(i));
        next += setting.size();
      }
    }
    return at;
  }

  private static double dot(double[] one, double[] other) {
    double sum = 0;
    for (int i = 0; i < one.length; i++) {
      sum += one[i] * other[i];
    }
    return sum;
  }
}
