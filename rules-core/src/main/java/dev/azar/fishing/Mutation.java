package dev.azar.fishing;

/** What the fifth roll makes of a fish. The pack says how much each multiplies its value. */
public enum Mutation {
  NONE,
  SHINY,
  GOLDEN
}
