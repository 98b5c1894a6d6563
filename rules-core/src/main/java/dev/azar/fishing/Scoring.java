package dev.azar.fishing;

/** How the dial's hits and misses decide a fight. */
public enum Scoring {
  /** A tug of war: hits less misses must reach {@code +win} before {@code -lose}. */
  TUG,
  /** A race: {@code win} hits before {@code lose} misses. */
  RACE
}
