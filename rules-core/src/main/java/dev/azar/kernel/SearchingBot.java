package dev.azar.kernel;

/**
 * A bot whose strength is a number: the {@code N} of {@code NAME:N}. Implement it, and {@link
 * Bots#named}, and so every command, can turn your bot up and down.
 */
public interface SearchingBot<V, A> extends Bot<V, A> {
  /** What it spends on a decision, in its own unit, such as simulations or positions. */
  int budget();

  /** The same bot with another budget, from 1 to {@link #largestBudget}. */
  SearchingBot<V, A> withBudget(int budget);

  /** The most that a name may ask for, so that a slip of the keyboard does not run for days. */
  default int largestBudget() {
    return 1_000_000;
  }
}
