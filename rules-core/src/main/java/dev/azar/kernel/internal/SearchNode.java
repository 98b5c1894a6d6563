package dev.azar.kernel.internal;

import java.util.Arrays;
import java.util.List;

/**
 * One decision as a seat knows it, with what each action has been worth. It stands for every state
 * in which the seat has had the same views and made the same choices.
 */
final class SearchNode<A> {
  /** The weight of doubt against results that are scaled from 0 to 1, squared. */
  private static final double EXPLORATION = 0.5;

  private static final double LN_2 = 0.6931471805599453;

  /** An action has its visits, the sum of its known results, and the count of unknown ones. */
  private static final int FIGURES = 3;

  final int id;
  final List<A> actions;
  private final int first;
  private final double[] figures;
  private int visits;
  private int meetings;

  /** The actions are tried in turn, from {@code first} on, before any is tried again. */
  SearchNode(int id, List<A> actions, int first) {
    this.id = id;
    this.actions = actions;
    this.first = first;
    this.figures = new double[FIGURES * actions.size()];
  }

  int visits(int action) {
    return (int) figures[FIGURES * action];
  }

  /** Counts a simulation that has come here, and returns how many have. */
  int meet() {
    return ++meetings;
  }

  /** As {@link #select}, but first any action with fewer tries than the root of an even share. */
  int selectWarily(Appraiser<?> scale) {
    int count = figures.length / FIGURES;
    for (int action = 0; action < count && visits >= count; action++) {
      if ((long) visits(action) * visits(action) * count < visits) {
        return action;
      }
    }
    return select(scale);
  }

  /** The action with the highest upper confidence bound. */
  int select(Appraiser<?> scale) {
    int count = figures.length / FIGURES;
    if (visits < count) {
      return (first + visits) % count;
    }
    double doubt = scale.span() * Math.sqrt(EXPLORATION * log(visits));
    double middle = scale.middle();
    int best = first;
    double bestBound = Double.NEGATIVE_INFINITY;
    for (int action = 0; action < count; action++) {
      double tries = figures[FIGURES * action];
      double bound = (total(action, middle) + doubt * Math.sqrt(tries)) / tries;
      if (bound > bestBound) {
        bestBound = bound;
        best = action;
      }
    }
    return best;
  }

  /** Counts a simulation. Its result is NaN if it stopped where nothing could value it. */
  void record(int action, double result) {
    visits++;
    figures[FIGURES * action]++;
    if (Double.isNaN(result)) {
      figures[FIGURES * action + 2]++;
    } else {
      figures[FIGURES * action + 1] += result;
    }
  }

  /** Drops every result so far. */
  void forget() {
    visits = 0;
    Arrays.fill(figures, 0);
  }

  /** The action with the most visits, then the best results, then the one tried first. */
  int mostTrusted(Appraiser<?> scale) {
    int best = first;
    for (int offset = 1; offset < actions.size(); offset++) {
      int action = (first + offset) % actions.size();
      if (visits(action) > visits(best)
          || (visits(action) == visits(best)
              && total(action, scale.middle()) > total(best, scale.middle()))) {
        best = action;
      }
    }
    return best;
  }

  private double total(int action, double unknown) {
    return figures[FIGURES * action + 1] + figures[FIGURES * action + 2] * unknown;
  }

  /** A straight line between powers of two: near enough, and the same on every machine. */
  private static double log(int number) {
    int whole = 31 - Integer.numberOfLeadingZeros(number);
    return LN_2 * (whole - 1 + number / (double) (1 << whole));
  }
}
