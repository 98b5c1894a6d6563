package dev.azar.fishing;

/** What a host sends the {@link DialRules}. */
public enum DialCommand {
  /** The player presses. */
  PRESS,
  /** Only time passes. */
  TICK
}
