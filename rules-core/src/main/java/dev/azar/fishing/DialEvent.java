package dev.azar.fishing;

/** What happens in a fight on the dial. */
public sealed interface DialEvent {
  /** A press on the target, so late after its middle; negative if early. */
  record Hit(long atMillis, int lateMillis) implements DialEvent {}

  /** A press off the target. */
  record Missed(long atMillis, int lateMillis) implements DialEvent {}

  /** A pass ended with no press, which is a miss. */
  record Slipped(long atMillis) implements DialEvent {}

  /** The fight is over. */
  record Ended(long atMillis, Landing landing) implements DialEvent {}
}
