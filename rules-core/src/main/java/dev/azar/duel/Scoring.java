package dev.azar.duel;

import dev.azar.kernel.Faults;

/** The score that a win starts from, and what each {@link Ending} adds to it. */
public record Scoring(int base, int life, int deckOut, int exodia) {
  static final int MOST = 1_000_000;

  /** Checks the bounds. */
  public Scoring {
    new Faults()
        .range("base", base, -MOST, MOST)
        .range("life", life, -MOST, MOST)
        .range("deckOut", deckOut, -MOST, MOST)
        .range("exodia", exodia, -MOST, MOST)
        .throwIfAny();
  }

  int of(Ending ending) {
    return base
        + switch (ending) {
          case LIFE -> life;
          case DECK_OUT -> deckOut;
          case EXODIA -> exodia;
        };
  }
}
