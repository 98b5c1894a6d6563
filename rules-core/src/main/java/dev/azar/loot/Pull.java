package dev.azar.loot;

/** The one action: to pull once, or ten times in a row. All ten are paid for and made. */
public record Pull(int times) {
  /** A single pull. */
  public static final Pull ONE = new Pull(1);

  /** Ten pulls. */
  public static final Pull TEN = new Pull(10);
}
