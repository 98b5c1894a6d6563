package dev.azar.kernel.internal;

import dev.azar.kernel.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The choices that one seat has made in its tree during the current simulation. */
final class SeatPath<A> {
  final Seat seat;
  private final List<SearchNode<A>> nodes = new ArrayList<>();
  private int[] choices = new int[8];
  private boolean inTree = true;

  SeatPath(Seat seat) {
    this.seat = seat;
  }

  /** The seat leaves its tree with an action that was never tried, so it adds one node at most. */
  void add(SearchNode<A> node, int action) {
    if (nodes.size() == choices.length) {
      choices = Arrays.copyOf(choices, 2 * choices.length);
    }
    choices[nodes.size()] = action;
    nodes.add(node);
    inTree = node.visits(action) > 0;
  }

  void leaveTree() {
    inTree = false;
  }

  boolean isInTree() {
    return inTree;
  }

  boolean isEmpty() {
    return nodes.isEmpty();
  }

  SearchNode<A> lastNode() {
    return nodes.get(nodes.size() - 1);
  }

  int lastIndex() {
    return choices[nodes.size() - 1];
  }

  A lastAction() {
    return lastNode().actions.get(lastIndex());
  }

  /** Credits every choice on the path with the simulation's result. */
  void record(double result) {
    for (int i = 0; i < nodes.size(); i++) {
      nodes.get(i).record(choices[i], result);
    }
  }

  void restart() {
    nodes.clear();
    inTree = true;
  }
}
