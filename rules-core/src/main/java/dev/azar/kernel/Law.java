package dev.azar.kernel;

import com.google.common.collect.ImmutableList;

/** A property that every game or world must have. {@link Laws} and {@link WorldLaws} check them. */
public enum Law {
  DETERMINISM("the same seed and actions give the same states and events"),
  IMMUTABILITY("a step leaves its input unchanged"),
  LEGALITY("every listed action is accepted, and any other is refused"),
  PROGRESS("an unfinished match has a legal action"),
  SAVING("saving and loading at any step equals never having stopped"),
  SECRECY("a secret changes nothing that a seat which may not know it can see"),
  SIMULTANEITY("the order in which simultaneous choices arrive changes nothing"),
  REFUSAL("a bad command is refused, and never throws"),
  TICKING("extra ticks change nothing"),
  WAKING("nothing happens before the next wake, and a tick then moves it on"),
  IMAGINATION("an imagined state gives the view that it was imagined from");

  /** The laws that apply to a game. */
  public static final ImmutableList<Law> OF_GAMES =
      ImmutableList.of(
          DETERMINISM,
          IMMUTABILITY,
          LEGALITY,
          PROGRESS,
          SAVING,
          SECRECY,
          SIMULTANEITY,
          IMAGINATION);

  /** The laws that apply to a world. */
  public static final ImmutableList<Law> OF_WORLDS =
      ImmutableList.of(DETERMINISM, IMMUTABILITY, REFUSAL, SAVING, TICKING, WAKING);

  private final String statement;

  Law(String statement) {
    this.statement = statement;
  }

  /** Returns the law in words. */
  public String statement() {
    return statement;
  }
}
